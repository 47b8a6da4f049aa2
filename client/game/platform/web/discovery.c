/* A page can reach only its own server, so there are never any others to list. */
#include "client/game/platform/discovery.h"

#include <stdlib.h>

struct Discovery {
    ServerList list;
};

Discovery *discovery_start(Platform *platform, const Preferences *preferences)
{
    (void)platform;
    (void)preferences;
    return allocate(1, sizeof(Discovery));
}

void discovery_stop(Discovery *discovery)
{
    free(discovery);
}

void discovery_read(Discovery *discovery, ServerList *list)
{
    *list = discovery->list;
}
