/* Overload control. A server whose thread is nearly always busy gives things up so that its ticks
 * stay on time: first newcomers, then half of the snapshots, and then two thirds of them.
 *
 * Admitting newcomers is costly but soon over. So a rush of them is only slowed down, and does not
 * count as overload. */
#pragma once

#include "common/base/base.h"

enum { OVERLOAD_NONE, OVERLOAD_REFUSING, OVERLOAD_HALF_RATE, OVERLOAD_THIRD_RATE };

/* All zeros is a server that is not overloaded. */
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
