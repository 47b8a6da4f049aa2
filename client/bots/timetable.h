/* When each slice of a thread's bots is due, and how late it ran.
 *
 * A frame is cut into slices and each bot is served in one of them, so that the server sees an even
 * stream and not a burst. */
#pragma once

#include "common/base/histogram.h"

typedef struct Timetable {
    Micros epoch;
    uint32_t slices; /* in a frame */
    int64_t next;    /* counted from the epoch */
} Timetable;

/* When the next slice is due, and which of the frame's it is. */
Micros timetable_due(const Timetable *timetable);
uint32_t timetable_slice(const Timetable *timetable);

/* After a stall each bot is served once, and not once for every frame that it missed. Each missed
 * slice still counts as late, or a long stall would be one sample among thousands. */
void timetable_skip_missed(Timetable *timetable, Histogram *lag, Micros now);

/* The slice that was due has been served. */
void timetable_advance(Timetable *timetable, Histogram *lag, Micros now);
