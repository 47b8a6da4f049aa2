/* The public TCP port. It serves the page, the leaderboard and the replays, and passes each
 * WebSocket to the game's transport. The admin routes and the metrics are on another port, and
 * cannot be reached from this one. */
#pragma once

#include "common/http/site.h"
#include "server/app/host/server_host.h"
#include "server/app/web/board_site.h"
#include "server/app/web/replay_site.h"

typedef struct WebPort {
    Site *site; /* NULL when the web is off */
    Address addresses[2];
    size_t address_count;
    BoardSite leaderboard;
    ReplaySite replays;
} WebPort;

/* Does nothing unless the configuration asks for the web. On failure it gives the code to exit
 * with. It must be closed either way, and before the host is. */
ExitCode web_port_open(WebPort *port, ServerHost *host, Boards *boards, Problem *problem);
void web_port_close(WebPort *port);
