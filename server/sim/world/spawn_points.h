/* Finds tiles on which players and enemies may appear. On a drawn map they follow its marks, and
 * are always tiles that players can get to, except on a dodger's lane. */
#pragma once

#include "server/sim/world/world.h"

/* A drawn map's start, or else free floor within `radius` tiles of a start or of the middle. */
Tile spawn_point_at_start(World *world, int32_t radius);

/* Free floor within `radius` tiles of `near` or, if none turns up there, a start to share. */
Tile spawn_point_for_player(World *world, Tile near, int32_t radius);

/* Free floor that is over `clearance` tiles from all players and, unless `anywhere`, within reach
 * of one. It can fail, for now. */
bool spawn_point_for_enemy(World *world, EnemyKind kind, bool anywhere, int32_t clearance,
                           Tile *tile);

/* Free floor next to a tile. It can fail. */
bool spawn_point_beside(World *world, Tile near, Tile *tile);

/* The position of one of a drawn map's zones: any that holds the point, or else any at all. There
 * must be one. */
int32_t spawn_zone_for(World *world, const BoxList *zones, Vec2 point);
