/* Server discovery fills the join form's list. While it runs, it keeps querying the recent servers
 * and, where the platform can, the local network. A platform that can query nothing may list the
 * recent servers with REPLY_NONE. */
#pragma once

#include "client/game/platform/platform.h"
#include "client/game/settings/server_list.h"

typedef struct Discovery Discovery;

/* The recent servers are copied from the preferences. */
Discovery *discovery_start(Platform *platform, const Preferences *preferences);

/* Accepts NULL. */
void discovery_stop(Discovery *discovery);

/* Copies out what is known so far. The recent servers are in the list from the start. */
void discovery_read(Discovery *discovery, ServerList *list);
