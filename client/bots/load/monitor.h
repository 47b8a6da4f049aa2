/* Polls a server's /status once a second, for --metrics. It has a thread of its own, so a server
 * that does not answer delays nothing else. */
#pragma once

#include "client/bots/plan/plan.h"
#include "client/bots/stats/tally.h"

typedef struct Monitor Monitor;

/* Polls once, and gives NULL if no Arcfire server answers. The plan must outlive it. */
Monitor *monitor_create(const Plan *plan, Problem *problem);
void monitor_destroy(Monitor *monitor);

/* Polls shortly before each whole second from `epoch`. */
void monitor_start(Monitor *monitor, Micros epoch);

/* Polls a last time, so that the counts reach the end of the run. */
void monitor_stop(Monitor *monitor);

/* Moves what it has learnt into `counts`. */
void monitor_collect(Monitor *monitor, Counters *counts);
