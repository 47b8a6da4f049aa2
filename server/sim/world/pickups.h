/* A pickup is health that lies on the floor for a while. Only a hurt player takes it. */
#pragma once

#include "server/sim/world/world.h"

typedef struct Pickup {
    Entity *entity;
} Pickup;

/* Nothing is dropped on a wall or a crate, or when the pool refuses. */
void pickup_drop(World *world, Tile tile);

void pickups_collect(World *world);
void pickups_clear(World *world);
