/* What an overloaded server gives up, in order, so that its ticks stay on time: first newcomers,
 * then half of the snapshots, then two thirds. */
#pragma once

#include "common/base/base.h"

enum { STRAIN_NONE, STRAIN_REFUSING, STRAIN_HALF_RATE, STRAIN_THIRD_RATE };

/* All zeros is at ease. */
typedef struct Strain {
    int level;
    int percent; /* of the last window that was spent working */
    int heavy_windows, light_windows;
    Micros window_start, worked;
} Strain;

void strain_note_work(Strain *strain, Micros worked, Micros now);

/* Rooms send one in this many of their snapshots. */
static inline uint32_t strain_every(const Strain *strain)
{
    return (uint32_t)MAX(strain->level, 1);
}
