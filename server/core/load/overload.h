/* What an overloaded server gives up, in order, so that its ticks stay on time: first newcomers,
 * then half of the snapshots, then two thirds.
 *
 * Admitting newcomers is costly but soon over, so a rush of them is slowed and is no overload. */
#pragma once

#include "common/base/base.h"

enum { OVERLOAD_NONE, OVERLOAD_REFUSING, OVERLOAD_HALF_RATE, OVERLOAD_THIRD_RATE };

/* All zeros is at ease. */
typedef struct Overload {
    int level;
    int percent; /* of the last window that was spent on those who are in */
    bool rushed; /* newcomers filled the rest of it */
    int heavy_windows, light_windows;
    Micros window_start, worked;
    Micros admitting; /* the part of the work that was for newcomers; the server adds to it */
} Overload;

void overload_note_work(Overload *overload, Micros worked, Micros now);

/* Rooms send one in this many of their snapshots. */
static inline uint32_t overload_every(const Overload *overload)
{
    return (uint32_t)MAX(overload->level, 1);
}
