/* Collision layers. The rules hold one set of layers for each kind of projectile and of stepper.
 * Together those sets are the matrix of what collides with what. */
#pragma once

#include "common/base/base.h"

enum {
    LAYER_WALLS = 1 << 0,
    LAYER_CRATES = 1 << 1,
    LAYER_PLAYERS = 1 << 2,
    LAYER_CHASERS = 1 << 3, /* enemies that step, and so hold a tile */
    LAYER_ENEMIES = 1 << 4, /* every enemy, chasers included */
};

typedef int32_t Layers;
