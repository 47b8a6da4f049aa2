/* Swept collision: where along one tick's path a circle first touches something. Because the whole
 * path is tested, no speed can carry a circle through a target. */
#pragma once

#include "common/rules/map.h"

/* A place along a path runs from 0 to SWEEP_END. A miss is farther than any hit. */
enum { SWEEP_END = 1 << 16, SWEEP_MISS = INT32_MAX };

typedef struct Sweep {
    Vec2 from, to;
    Fixed radius;
} Sweep;

/* Against a square that moves from `box_from` to `box_to` in the same time. */
int32_t sweep_box(Sweep sweep, Vec2 box_from, Vec2 box_to, Fixed half_side);

/* Against the tiles in `layers`. On a hit, `tile` is the one that was met. */
int32_t sweep_map(Sweep sweep, const Map *map, Layers layers, Tile *tile);
