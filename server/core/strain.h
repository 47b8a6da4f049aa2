/* What an overloaded server gives up, in order, so that its ticks stay on time: first newcomers,
 * then half of the snapshots, then two thirds.
 *
 * Admitting newcomers is costly but soon over, so a rush of them is slowed and is no overload. */
#pragma once

#include "common/base/base.h"

enum { STRAIN_NONE, STRAIN_REFUSING, STRAIN_HALF_RATE, STRAIN_THIRD_RATE };

/* All zeros is at ease. */
typedef struct Strain {
    int level;
    int percent; /* of the last window that was spent on those who are in */
    bool rushed; /* newcomers filled the rest of it */
    int heavy_windows, light_windows;
    Micros window_start, worked;
    Micros admitting; /* the part of the work that was for newcomers; the server adds to it */
} Strain;

void strain_note_work(Strain *strain, Micros worked, Micros now);

/* Rooms send one in this many of their snapshots. */
static inline uint32_t strain_every(const Strain *strain)
{
    return (uint32_t)MAX(strain->level, 1);
}
