#include "server/sim/modes/rounds.h"

#include "server/sim/modes/origins.h"
#include "server/sim/modes/vacancies.h"
#include "server/sim/world/enemies.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/spawn_points.h"

enum { START_RADIUS_TILES = 3, START_SPACING_TILES = 8 };

/* The first players start together. A crowd spreads evenly over a generated arena, and keeps
 * close to the starts of a drawn one. */
static int32_t start_radius(const World *world, const Player *player)
{
    int64_t ahead = pool_handle(player).index;
    int64_t half_side = MAX(world->map.width, world->map.height) / 2;
    int64_t area_each = MIN(half_side * half_side / world->players.max_capacity,
                            (int64_t)START_SPACING_TILES * START_SPACING_TILES);
    return START_RADIUS_TILES +
           (int32_t)square_root((uint64_t)(ahead * (world->arenas.drawn ? 1 : area_each)));
}

void round_place_player(World *world, Player *player)
{
    player_respawn(world, player, spawn_point_at_start(world, start_radius(world, player)));
}

void round_restart_player(World *world, Player *player)
{
    player->score = player->kills = player->downs = 0;
    round_place_player(world, player);
}

void round_load_arena(World *world, const Rules *rules, Rng *rng)
{
    enemies_clear(world);
    projectiles_clear(world);
    pickups_clear(world);
    vacancies_clear(world);
    origins_forgive(world);
    world->arenas.load(world->arenas.drawn, &world->map, rules, rng);
    world->arena_number++;
    flow_field_clear(&world->flow_field, &world->map);
    world->flow_field_expires = world->tick;
    world->crowded_ticks = 0;
}

void round_begin(World *world)
{
    world->round = (Round){.number = world->round.number + 1,
                           .next_tick = tick_add(world->tick, world->rules.first_wave_ticks)};
    POOL_EACH (Player, player, &world->players)
        round_restart_player(world, player);
}

void round_start(World *world)
{
    round_load_arena(world, &world->rules, &world->rng);
    round_begin(world);
}

void round_end(World *world)
{
    world->round.phase = ROUND_OVER;
    world->round.next_tick = tick_add(world->tick, world->rules.scoreboard_ticks);
}
