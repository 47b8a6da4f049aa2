/* The server's core joined to its socket: everything that a running server is, except for the
 * waiting, which is the loop's. Only the loop's thread may touch it; others send errands. */
#pragma once

#include "common/net/host.h"
#include "server/app/config.h"
#include "server/app/tick_times.h"
#include "server/core/control.h"

#include <time.h>

/* It must not move while it is open. */
typedef struct Station {
    const Config *config;
    Host *host;
    Server *server;
    bool stopping;
    Micros started;
    time_t start_time; /* the same moment on the calendar */
    TickTimes times;
    Micros next_warnings;
    HostStats warned_of;
    Attendee listed[QUERY_MAX_PLAYERS]; /* for the query being answered */
} Station;

/* On failure, gives the code to exit with. */
ExitCode station_open(Station *station, const Config *config, Problem *problem);
void station_close(Station *station);

/* Receives, runs the ticks that are due, and sends. `lightly` is as in host_receive_lightly. */
void station_work(Station *station, bool lightly);

/* When there is next work even if nothing arrives. NEVER while the server is empty. */
Micros station_deadline(const Station *station);

/* Gives the seconds that are left, which an earlier drain may have made fewer. */
int32_t station_drain(Station *station, int32_t seconds);

/* It has drained. Under Agones it is never done, because there an exit counts as a crash. */
bool station_is_done(const Station *station);

/* Says goodbye to everyone. The deadline is NEVER once they have all answered. */
void station_stop(Station *station);
