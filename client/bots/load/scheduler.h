/* Decides when a worker serves each of its bots, and measures how late it was.
 *
 * A frame is cut into slices and each bot is served in one of them, so that the server sees an
 * even stream of packets and not a burst. */
#pragma once

#include "common/base/histogram.h"

typedef struct Scheduler {
    Micros epoch;
    uint32_t slices; /* in a frame */
    int64_t next;    /* counted from the epoch */
} Scheduler;

/* When the next slice is due, and which of the frame's it is. */
Micros scheduler_due(const Scheduler *scheduler);
uint32_t scheduler_slice(const Scheduler *scheduler);

/* After a stall each bot is served once, and not once for every frame that it missed. Each missed
 * slice still counts as late, or a long stall would be one sample among thousands. */
void scheduler_skip_missed(Scheduler *scheduler, Histogram *lag, Micros now);

/* The slice that was due has been served. */
void scheduler_advance(Scheduler *scheduler, Histogram *lag, Micros now);
