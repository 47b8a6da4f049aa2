/* Polls a server's /status once a second, for --metrics. It has a thread of its own, so a server
 * that does not answer delays nothing else. */
#pragma once

#include "client/bots/results/results.h"

typedef struct Monitor Monitor;

/* For one of the plan's addresses. It polls once, to describe the server, and gives NULL if no
 * Arcfire server answers. */
Monitor *monitor_create(const Plan *plan, uint32_t position, ServerDescription *server,
                        Problem *problem);
void monitor_destroy(Monitor *monitor);

/* Polls shortly before each whole second from `epoch`. */
void monitor_start(Monitor *monitor, Micros epoch);

/* Polls a last time, so that the counts reach the end of the run. */
void monitor_stop(Monitor *monitor);

/* Moves what it has learnt into `counts`. */
void monitor_collect(Monitor *monitor, Counters *counts);
