/* The libuv loop on the main thread. It advances a run at each of its deadlines, and interrupts
 * the run on SIGINT or SIGTERM. */
#pragma once

#include "client/bots/results/results.h"

/* Plays the results' plan out, or until Ctrl-C or SIGTERM. False if the run could not start. */
bool loop_run(Results *results, Problem *problem);
