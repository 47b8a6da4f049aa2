/* The libuv loop on the main thread. It advances a run at each of its deadlines, and interrupts
 * the run on any signal that asks a program to end. */
#pragma once

#include "client/bots/load/run.h"

/* Makes those signals wait for loop_run, so that one which comes early still gets a report. */
void loop_hold_signals(void);

/* Plays the results' plan out, or until such a signal. False if the run could not start. */
bool loop_run(Results *results, Criteria criteria, Problem *problem);
