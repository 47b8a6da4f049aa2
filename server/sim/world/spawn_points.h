/* Finds tiles on which players and enemies may appear. */
#pragma once

#include "server/sim/world/world.h"

/* Free floor within `radius` tiles of `near`, or the middle if none turns up there. */
Tile spawn_point_for_player(World *world, Tile near, int32_t radius);

/* Free floor that is over `clearance` tiles from all players and, unless `anywhere`, within reach
 * of one. It can fail, for now. */
bool spawn_point_for_enemy(World *world, bool anywhere, int32_t clearance, Tile *tile);

/* Free floor next to a tile. It can fail. */
bool spawn_point_beside(World *world, Tile near, Tile *tile);
