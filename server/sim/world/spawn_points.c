#include "server/sim/world/spawn_points.h"

#include "server/sim/world/players.h"

enum { TRIES = 24, ENEMY_RADIUS_TILES = 20 };

static Tile random_tile(World *world, Tile near, int32_t radius)
{
    const Map *map = &world->map;
    Tile tile;
    tile.x = rng_between(&world->rng, MAX(near.x - radius, map->min.x),
                         MIN(near.x + radius, map->max.x));
    tile.y = rng_between(&world->rng, MAX(near.y - radius, map->min.y),
                         MIN(near.y + radius, map->max.y));
    return tile;
}

static bool is_free(const World *world, Tile tile)
{
    int32_t index = map_index(&world->map, tile);
    return world->map.cells[index] == CELL_FLOOR && !world->occupants[index].chasers &&
           !world->occupants[index].players;
}

Tile spawn_point_for_player(World *world, Tile near, int32_t radius)
{
    for (int i = 0; i < TRIES; i++) {
        Tile tile = random_tile(world, near, radius);
        if (is_free(world, tile))
            return tile;
    }
    return (Tile){0, 0}; /* the middle of the clearing, which players can share */
}

/* A player in mid-step holds only the tile ahead, so the tiles alone do not say where they are. */
static bool is_clear_of_bodies(World *world, Tile centre, int32_t clearance)
{
    Fixed reach = clearance * FIXED_ONE;
    GridCursor near = players_within(world, box_around(tile_centre(centre), reach, reach));
    GRID_EACH (item, near) {
        const Player *player = pool_get(&world->players, item->handle);
        if (player && player_is_active(player))
            return false;
    }
    return true;
}

static bool is_clear_of_held_tiles(const World *world, Tile centre, int32_t reach)
{
    const Map *map = &world->map;
    for (int32_t y = MAX(centre.y - reach, map->min.y); y <= MIN(centre.y + reach, map->max.y); y++)
        for (int32_t x = MAX(centre.x - reach, map->min.x); x <= MIN(centre.x + reach, map->max.x);
             x++)
            if (world->occupants[map_index(map, (Tile){x, y})].players)
                return false;
    return true;
}

bool spawn_point_for_enemy(World *world, bool anywhere, int32_t clearance, Tile *tile)
{
    for (int i = 0; i < TRIES; i++) {
        const Player *player = anywhere ? NULL : players_pick(world);
        *tile = player ? random_tile(world, player->stepper.tile, ENEMY_RADIUS_TILES)
                       : random_tile(world, (Tile){0, 0}, MAP_MAX_SIDE);
        if (is_free(world, *tile) && is_clear_of_held_tiles(world, *tile, clearance) &&
            is_clear_of_bodies(world, *tile, clearance))
            return true;
    }
    return false;
}

bool spawn_point_beside(World *world, Tile near, Tile *tile)
{
    for (int i = 0; i < TRIES; i++) {
        *tile = random_tile(world, near, 1);
        if (is_free(world, *tile) && is_clear_of_held_tiles(world, *tile, 1))
            return true;
    }
    return false;
}
