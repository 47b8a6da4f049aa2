/* The lobby, where players wait for a round. They can walk, shoot and chop in a small arena, and
 * nobody can be hurt. It never ends by itself: the room replaces it with the real game. */
#include "server/sim/modes/modes.h"
#include "server/sim/modes/rounds.h"

#include <stdlib.h>

enum { WIDTH = 25, HEIGHT = 21, REGROW_TICKS = 8 * TICK_HZ };

/* The four quarters mirror each other. Each has a corner of wall to lob over, and a few crates. */
static Cell cell_at(const Rules *rules, Tile tile)
{
    int32_t x = abs(tile.x), y = abs(tile.y);
    if ((x == 9 && y >= 5 && y <= 7) || (y == 7 && x >= 7 && x <= 9))
        return CELL_WALL;
    if ((x == 6 && y <= 1) || (y == 5 && x <= 1) || (x == 8 && y == 6))
        return cell_crate(rules->crate_chops);
    return CELL_FLOOR;
}

static void load_arena(const DrawnMap *drawn, Map *map, const Rules *rules, Rng *rng)
{
    (void)drawn;
    (void)rng;
    for (int32_t i = 0; i < map_area(map); i++)
        map->cells[i] = cell_at(rules, map_tile(map, i));
}

/* A crate never appears beside a player, whose client may already have predicted a step there. */
static bool is_clear_of_players(const World *world, Tile tile)
{
    POOL_EACH (const Player, player, &world->players)
        if (abs(player->stepper.tile.x - tile.x) <= 3 && abs(player->stepper.tile.y - tile.y) <= 3)
            return false;
    return true;
}

static void tick(World *world)
{
    if (world->tick % REGROW_TICKS != 0)
        return;
    for (int32_t i = 0; i < map_area(&world->map); i++) {
        Tile tile = map_tile(&world->map, i);
        Cell cell = cell_at(&world->rules, tile);
        if (world->map.cells[i] == CELL_FLOOR && cell != CELL_FLOOR &&
            is_clear_of_players(world, tile)) {
            world->map.cells[i] = cell;
            world_emit(world, (SimEvent){.type = SIM_EVENT_CELL, .tile = tile});
        }
    }
}

static int32_t no_damage(const World *world, const Actor *victim, Damage damage)
{
    (void)world;
    (void)victim;
    (void)damage;
    return 0;
}

const GameMode lobby_mode = {
    .arenas = {WIDTH, HEIGHT, load_arena},
    .start = round_start,
    .tick = tick,
    .join = round_restart_player,
    .damage = no_damage,
};
