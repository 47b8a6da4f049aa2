#include "server/sim/modes/survival.h"

#include "server/sim/world/arena.h"
#include "server/sim/world/enemies.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/spawn_points.h"

enum {
    SPAWNS_PER_TICK = 64,
    RETURN_RADIUS_TILES = 3,
    LARGE_ARENA_TILES = 100 * 100,
    LONGEST_AWAITED_TICKS = 40 * TICK_HZ,
};

typedef struct Census {
    int32_t standing, down; /* neither counts a player who is away */
} Census;

static Census take_census(const World *world)
{
    Census census = {0};
    POOL_EACH (const Player, player, &world->players) {
        const EntityState *state = &player->actor.entity->state;
        census.standing += !state->away && state->health > 0;
        census.down += !state->away && state->health == 0;
    }
    return census;
}

/* Whether anyone who is away and not down is still worth waiting for. There is a limit, or one
 * player could keep the others down for ever. */
static bool await_the_absent(World *world)
{
    bool waiting = false;
    POOL_EACH (Player, player, &world->players)
        if (player->actor.entity->state.health > 0 &&
            player->awaited_ticks++ < LONGEST_AWAITED_TICKS)
            waiting = true;
    return waiting;
}

void waves_start_round(World *world)
{
    enemies_clear(world);
    projectiles_clear(world);
    pickups_clear(world);
    arena_generate(&world->map, &world->rules, &world->rng);
    flow_field_clear(&world->field, &world->map);
    world->flow_field_expires = world->tick;
    world->spawns_due = 0;
    world->round = (Round){.number = world->round.number + 1,
                           .next_tick = tick_add(world->tick, world->rules.first_wave_ticks)};
    POOL_EACH (Player, player, &world->players)
        player_restart(world, player);
}

static int32_t wave_size(const World *world, int32_t players)
{
    const Rules *rules = &world->rules;
    int64_t team = FIXED_ONE + (int64_t)MAX(players - 1, 0) * rules->wave_player_growth;
    int64_t growth = rules->wave_growth * team / FIXED_ONE * (world->round.wave - 1) / FIXED_ONE;
    return (int32_t)MIN(rules->first_wave_size + growth, world->enemies.max_capacity);
}

static void start_wave(World *world, Census census)
{
    world->round.wave++;
    world->spawns_due = wave_size(world, census.standing + census.down);
    POOL_EACH (Player, player, &world->players) {
        if (player->actor.entity->state.health > 0)
            continue;
        const Player *mate = players_pick(world);
        player_respawn(world, player, (mate ? mate : player)->stepper.tile, RETURN_RADIUS_TILES);
    }
}

static int32_t share_of(const World *world, int kind, bool any_wave)
{
    const KindRules *rules = &world->rules.kinds[kind];
    return any_wave || (uint32_t)rules->first_wave <= MAX(world->round.wave, 1) ? rules->share : 0;
}

/* By their shares, among the kinds whose first wave has come or, if none has, among them all. */
static bool pick_kind(World *world, EnemyKind *kind)
{
    for (int any_wave = 0; any_wave < 2; any_wave++) {
        int32_t total = 0;
        for (int i = 0; i < ENEMY_KIND_COUNT; i++)
            total += share_of(world, i, any_wave);
        int32_t draw = total ? rng_between(&world->rng, 0, total - 1) : 0;
        for (*kind = 0; *kind < ENEMY_KIND_COUNT; (*kind)++) {
            draw -= share_of(world, (int)*kind, any_wave);
            if (draw < 0)
                return true;
        }
    }
    return false;
}

/* A spawn that finds no place waits for a later tick. One that the pool refuses is lost. */
static void spawn_enemies(World *world)
{
    int32_t population = MIN(world->rules.population, (int32_t)world->enemies.max_capacity);
    for (int i = 0; i < SPAWNS_PER_TICK; i++) {
        Tile tile;
        EnemyKind kind;
        bool wanted = world->spawns_due > 0 || (int32_t)world->enemies.live < population;
        /* A wave comes for the players. The population of a large arena lives all over it. */
        bool anywhere = world->spawns_due == 0 && map_area(&world->map) > LARGE_ARENA_TILES;
        if (!wanted || !pick_kind(world, &kind) || !spawn_point_for_enemy(world, anywhere, &tile))
            return;
        enemy_spawn(world, kind, tile);
        world->spawns_due = MAX(world->spawns_due - 1, 0);
    }
}

void waves_advance(World *world)
{
    Round *round = &world->round;
    if (round->phase == ROUND_OVER) {
        if (tick_reached(world->tick, round->next_tick))
            waves_start_round(world);
        return;
    }
    Census census = take_census(world);
    if (census.down > 0 && census.standing == 0 && !await_the_absent(world)) {
        round->phase = ROUND_OVER;
        round->next_tick = tick_add(world->tick, world->rules.scoreboard_ticks);
        return;
    }
    if (tick_reached(world->tick, round->next_tick)) {
        round->next_tick = tick_add(world->tick, world->rules.wave_ticks);
        /* Enemies do not pile up for players who are all waiting out a lost connection. */
        if (census.standing + census.down > 0 || world->players.live == 0)
            start_wave(world, census);
    }
    spawn_enemies(world);
}
