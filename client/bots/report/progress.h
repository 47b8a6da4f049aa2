/* Shows a run's progress. On a terminal it redraws a few lines in place, and in a pipe it prints
 * one line a second. */
#pragma once

#include "client/bots/results/results.h"

typedef struct Progress {
    const Plan *plan;
    FILE *out; /* NULL to show nothing */
    bool live;
    int lines_drawn;
    uint64_t refused, dropped; /* so far */
} Progress;

Progress progress_start(const Plan *plan);

/* `point` is the second that has just ended. */
void progress_show(Progress *progress, const SeriesPoint *point, const LoadProfile *profile,
                   Micros now);

/* A line that stays, for one count of a search. */
void progress_print_step(Progress *progress, uint32_t bots, const LoadVerdict *verdict);

/* Takes the redrawn lines off the screen. */
void progress_erase(Progress *progress);
