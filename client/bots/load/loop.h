/* The libuv loop that gives a run its time and its signals. */
#pragma once

#include "client/bots/stats/results.h"

/* Plays the results' plan out, or until Ctrl-C or SIGTERM. False if the run could not start. */
bool loop_run(Results *results, Problem *problem);
