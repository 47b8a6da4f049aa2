/* Directs a run from the first join to the last goodbye: takes the crew through the course, books
 * what it measures, and shows the progress. */
#pragma once

#include "client/bots/stats/results.h"

typedef struct Run Run;

/* NULL if the run cannot start on this machine. It fills in `results`. */
Run *run_create(Results *results, Problem *problem);
void run_destroy(Run *run);

/* Does what is due, and gives when to call again: NEVER once the results are complete. */
Micros run_advance(Run *run);

/* The first call ends the measuring, and the bots then leave. The second has them hurry. */
void run_interrupt(Run *run);
