/* Where things may appear. */
#pragma once

#include "server/sim/world.h"

/* Free floor within `radius` tiles of `near`, or the middle if none turns up there. */
Tile place_for_player(World *world, Tile near, int32_t radius);

/* Free floor within reach of some player and clear of them all. It can fail, for now. */
bool place_for_enemy(World *world, Tile *tile);
