/* A run while it goes: a few lines that are redrawn on a terminal, and a line a second in a pipe.
 */
#pragma once

#include "client/bots/stats/results.h"

typedef struct Progress {
    const Plan *plan;
    FILE *out; /* NULL to show nothing */
    bool live;
    int lines_drawn;
    uint64_t refused, dropped; /* so far */
} Progress;

Progress progress_start(const Plan *plan);

/* `moment` is the second that has just ended. */
void progress_show(Progress *progress, const Moment *moment, const LoadProfile *profile,
                   Micros now);

/* A line that stays, for one count of a search. */
void progress_tell_step(Progress *progress, const StageResult *step);

/* Takes the redrawn lines off the screen. */
void progress_erase(Progress *progress);
