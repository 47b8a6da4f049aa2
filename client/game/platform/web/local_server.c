/* A page cannot start a program. */
#include "client/game/platform/local_server.h"

#include <stdlib.h>

/* There is nothing to hold, but C has no empty struct. */
struct LocalServer {
    char unused;
};

static bool refuse(Problem *problem)
{
    return problem_set(problem, "A browser cannot run a server. Use the desktop game for that.");
}

bool local_server_is_available(void)
{
    return false;
}

LocalServer *local_server_start(Platform *platform, LocalServerDesc desc, Micros now)
{
    (void)platform, (void)desc, (void)now;
    return allocate(1, sizeof(LocalServer));
}

void local_server_stop(LocalServer *server)
{
    free(server);
}

LocalServerState local_server_poll(LocalServer *server, Micros now, Problem *problem)
{
    (void)server, (void)now;
    refuse(problem);
    return LOCAL_SERVER_FAILED;
}

LocalServerInfo local_server_info(const LocalServer *server)
{
    (void)server;
    panic("a page's local server is never ready", __FILE__, __LINE__);
}

bool local_server_add_bots(LocalServer *server, const char *room, int count, Problem *problem)
{
    (void)server, (void)room, (void)count;
    return refuse(problem);
}
