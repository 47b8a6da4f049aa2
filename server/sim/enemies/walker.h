/* A walker steps toward the nearest player, around walls. It attacks a player and chops a crate
 * that blocks it. The chaser is the plain one, and other kinds add to it. A walker's own state
 * begins with a Walker. */
#pragma once

#include "server/sim/world/enemies.h"

typedef struct Walker {
    Stepper stepper;
    int32_t step_ticks; /* at which its present run was planned */
} Walker;

Motion walker_start(World *world, Enemy *enemy, Tile tile);

/* `speed_percent` is of a chaser's speed. */
void walker_think(World *world, Enemy *enemy, int32_t speed_percent);

/* Sends it back a tile if there is room, and stuns it for a moment. */
void walker_push(World *world, Enemy *enemy, Vec2 push);

void walker_hash(const void *state, Hash *hash);
