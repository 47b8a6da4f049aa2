#include "server/sim/world/spawn_points.h"

#include "common/rules/enemy_stats.h"
#include "server/sim/world/players.h"

#include <stdlib.h>

enum { TRIES = 24, ENEMY_RADIUS_TILES = 20, NEAR_MARK_TILES = 48 };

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

static Tile random_of(World *world, const TileList *list)
{
    return drawn_map_pick(world->arenas.drawn, list, rng_between(&world->rng, 0, list->count - 1));
}

static Box random_zone(World *world, const BoxList *zones)
{
    return zones->boxes[rng_between(&world->rng, 0, zones->count - 1)];
}

static Tile random_in(World *world, Box zone)
{
    Tile min = tile_under(zone.min), max = tile_under(zone.max), tile;
    tile.x = rng_between(&world->rng, min.x, max.x);
    tile.y = rng_between(&world->rng, min.y, max.y);
    return tile;
}

static bool is_free(const World *world, Tile tile)
{
    int32_t index = map_index(&world->map, tile);
    const DrawnMap *drawn = world->arenas.drawn;
    return world->map.cells[index] == CELL_FLOOR && !world->occupants[index].chasers &&
           !world->occupants[index].players && (!drawn || drawn->is_reachable[index]);
}

Tile spawn_point_for_player(World *world, Tile near, int32_t radius)
{
    for (int i = 0; i < TRIES; i++) {
        Tile tile = random_tile(world, near, radius);
        if (is_free(world, tile))
            return tile;
    }
    const DrawnMap *drawn = world->arenas.drawn;
    /* A generated arena has a clearing in the middle. */
    return drawn ? random_of(world, &drawn->marks[MAP_MARK_START]) : (Tile){0, 0};
}

Tile spawn_point_at_start(World *world, int32_t radius)
{
    const DrawnMap *drawn = world->arenas.drawn;
    Tile start = {0, 0};
    for (int i = 0; drawn && i < TRIES; i++) {
        start = random_of(world, &drawn->marks[MAP_MARK_START]);
        if (is_free(world, start))
            return start;
    }
    return spawn_point_for_player(world, start, radius);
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

static bool is_clear_of_players(World *world, Tile tile, int32_t clearance)
{
    return is_clear_of_held_tiles(world, tile, clearance) &&
           is_clear_of_bodies(world, tile, clearance);
}

static bool find_floor(World *world, bool anywhere, int32_t clearance, Tile *tile)
{
    const DrawnMap *drawn = world->arenas.drawn;
    for (int i = 0; i < TRIES; i++) {
        const Player *player = anywhere ? NULL : players_pick(world);
        *tile = player ? random_tile(world, player->stepper.tile, ENEMY_RADIUS_TILES)
                       : random_tile(world, (Tile){0, 0}, MAP_MAX_SIDE);
        /* A drawn map may have so little floor that chance alone would seldom land on it. */
        if (drawn && (!player || i == TRIES - 1))
            *tile = random_of(world, &drawn->floor);
        if (is_free(world, *tile) && is_clear_of_players(world, *tile, clearance))
            return true;
    }
    return false;
}

static bool is_near_a_player(World *world, Tile tile)
{
    const Player *player = players_pick(world);
    return !player || (abs(player->stepper.tile.x - tile.x) <= NEAR_MARK_TILES &&
                       abs(player->stepper.tile.y - tile.y) <= NEAR_MARK_TILES);
}

/* Players cannot hold a wave off by standing on every mark: it then comes from anywhere. */
static bool find_mark(World *world, const TileList *marks, bool anywhere, int32_t clearance,
                      Tile *tile)
{
    bool all_are_camped = true;
    for (int i = 0; i < TRIES; i++) {
        *tile = random_of(world, marks);
        if (!is_clear_of_players(world, *tile, clearance))
            continue;
        all_are_camped = false;
        if (is_free(world, *tile) && (anywhere || i >= TRIES / 2 || is_near_a_player(world, *tile)))
            return true;
    }
    return all_are_camped && clearance <= 1 &&
           (find_floor(world, anywhere, world->rules.spawn_clearance, tile) ||
            find_floor(world, anywhere, clearance, tile));
}

static bool find_in_bounds(World *world, int32_t clearance, Tile *tile)
{
    for (int i = 0; i < TRIES; i++) {
        *tile = random_in(world, random_zone(world, &world->arenas.drawn->bounds));
        if (is_free(world, *tile) && is_clear_of_players(world, *tile, clearance))
            return true;
    }
    return false;
}

/* A lane may run over walls. A dodger's touch does no harm, so any place on one will do at last. */
static Tile find_on_lane(World *world, int32_t clearance)
{
    Tile tile;
    int tries = TRIES;
    do
        tile = random_in(world, random_zone(world, &world->arenas.drawn->lanes));
    while (--tries > 0 && !is_clear_of_players(world, tile, clearance));
    return tile;
}

static const TileList *marks_for(const DrawnMap *drawn, EnemyKind kind)
{
    static const MapMark marks[ENEMY_KIND_COUNT] = {[ENEMY_PATROLLER] = MAP_MARK_PATROLLER,
                                                    [ENEMY_CHASER] = MAP_MARK_CHASER,
                                                    [ENEMY_DODGER] = MAP_MARK_DODGER};
    MapMark own = entity_is_boss(ENTITY_ENEMY + (int)kind) ? MAP_MARK_BOSS : marks[kind];
    return &drawn->marks[own != MAP_MARK_START && drawn->marks[own].count ? own : MAP_MARK_ENEMY];
}

bool spawn_point_for_enemy(World *world, EnemyKind kind, bool anywhere, int32_t clearance,
                           Tile *tile)
{
    const DrawnMap *drawn = world->arenas.drawn;
    if (!drawn)
        return find_floor(world, anywhere, clearance, tile);
    if (kind == ENEMY_DODGER && drawn->lanes.count) {
        *tile = find_on_lane(world, clearance);
        return true;
    }
    if (marks_for(drawn, kind)->count)
        return find_mark(world, marks_for(drawn, kind), anywhere, clearance, tile);
    return (kind == ENEMY_PATROLLER && drawn->bounds.count &&
            find_in_bounds(world, clearance, tile)) ||
           find_floor(world, anywhere, clearance, tile);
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

int32_t spawn_zone_for(World *world, const BoxList *zones, Vec2 point)
{
    int32_t first = rng_between(&world->rng, 0, zones->count - 1);
    for (int32_t i = 0; i < zones->count; i++)
        if (box_contains(zones->boxes[(first + i) % zones->count], point))
            return (first + i) % zones->count;
    return first;
}
