#include "server/sim/modes/spawner.h"

#include "common/rules/enemy_stats.h"
#include "server/sim/enemies/behaviours.h"
#include "server/sim/world/spawn_points.h"

enum { TICKS_PER_TILE_GIVEN_UP = TICK_HZ / 2, SPAWNS_PER_TICK = 64, LARGE_ARENA_TILES = 100 * 100 };

static int32_t share_of(const World *world, int kind, bool any_wave)
{
    const KindRules *rules = &world->rules.kinds[kind];
    if (!world->combatants && enemy_role(ENTITY_ENEMY + kind) != ENEMY_COMMON)
        return 0;
    return any_wave || (uint32_t)rules->first_wave <= MAX(world->round.wave, 1) ? rules->share : 0;
}

bool spawner_draw_kind(const World *world, Rng *rng, EnemyKind *kind)
{
    for (int any_wave = 0; any_wave < 2; any_wave++) {
        int32_t total = 0;
        for (int i = 0; i < ENEMY_KIND_COUNT; i++)
            total += share_of(world, i, any_wave);
        int32_t draw = total ? rng_between(rng, 0, total - 1) : 0;
        for (*kind = 0; *kind < ENEMY_KIND_COUNT; (*kind)++) {
            draw -= share_of(world, (int)*kind, any_wave);
            if (draw < 0)
                return true;
        }
    }
    return false;
}

/* Players who spread out can leave no tile that is far enough from them all. Enemies then come a
 * little nearer each half second, until a place turns up, but never right beside a player. */
static int32_t clearance_now(const World *world)
{
    return MAX(world->rules.spawn_clearance - world->crowded_ticks / TICKS_PER_TILE_GIVEN_UP, 1);
}

int32_t spawner_run(World *world, int32_t spawns_due)
{
    int32_t population = MIN(world->rules.population, (int32_t)world->enemies.max_capacity);
    for (int i = 0; i < SPAWNS_PER_TICK; i++) {
        Tile tile;
        EnemyKind kind;
        bool wanted = spawns_due > 0 || (int32_t)world->enemies.live < population;
        /* A wave comes for the players. The population of a large arena lives all over it. */
        bool anywhere = spawns_due == 0 && map_area(&world->map) > LARGE_ARENA_TILES;
        if (!wanted)
            world->crowded_ticks = 0;
        if (!wanted || !spawner_draw_kind(world, &world->rng, &kind))
            break;
        if (!spawn_point_for_enemy(world, kind, anywhere, clearance_now(world), &tile)) {
            world->crowded_ticks += i == 0 && clearance_now(world) > 1;
            break;
        }
        enemy_spawn(world, enemy_behaviour(kind), tile);
        spawns_due = MAX(spawns_due - 1, 0);
    }
    return spawns_due;
}

bool spawner_find_place(World *world, EnemyKind kind, Tile *tile)
{
    bool found = spawn_point_for_enemy(world, kind, false, clearance_now(world), tile);
    world->crowded_ticks = found ? 0 : world->crowded_ticks + (clearance_now(world) > 1);
    return found;
}
