/* The server's core joined to its socket: everything that a running server is, except for the
 * waiting, which is the loop's. */
#pragma once

#include "common/net/host.h"
#include "server/core/server.h"

/* It must not move while it is open. */
typedef struct Station {
    Host *host;
    Server *server;
    bool stopping;
} Station;

/* On failure, gives the code to exit with. */
ExitCode station_open(Station *station, const ServerConfig *config, Address address,
                      Problem *problem);
void station_close(Station *station);

/* The monotonic clock that the deadlines are on. */
Micros station_clock(void);

/* Receives, runs the ticks that are due, and sends. */
void station_work(Station *station);

/* When there is next work even if nothing arrives. NEVER while the server is empty. */
Micros station_deadline(const Station *station);

/* Says goodbye to everyone. The deadline is NEVER once they have all answered. */
void station_stop(Station *station);
