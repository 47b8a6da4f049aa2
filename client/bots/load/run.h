/* Directs a load test from the first join until the last bot has left. It gives the worker pool
 * the number of bots that the load profile wants, records what the workers measure, and shows
 * progress. Whatever ends the run before its plan does is noted in the results. */
#pragma once

#include "client/bots/results/results.h"
#include "client/bots/verdict/reading.h"

typedef struct LoadRun LoadRun;

/* NULL if the run cannot start on this machine. It fills in `results`. */
LoadRun *run_create(Results *results, Criteria criteria, Problem *problem);
void run_destroy(LoadRun *run);

/* Does what is due, and gives when to call again: NEVER once the results are complete. */
Micros run_advance(LoadRun *run);

/* The first call ends the measuring and makes the bots leave. A second stops them waiting for
 * the results of their last commands. */
void run_interrupt(LoadRun *run, int signal_number);
