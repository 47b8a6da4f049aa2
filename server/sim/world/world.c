#include "server/sim/world/world.h"

#include "server/sim/modes/survival.h"
#include "server/sim/world/enemies.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/players.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/rewind_ghosts.h"

#include <stdlib.h>

enum { INDEX_CELL_TILES = 4, GHOST_CELL_TILES = 32, FIRST_NEWS_CAPACITY = 16 };

void world_tick(World *world)
{
    world->tick++;
    world->event_count = 0;
    world->player_index.fresh = world->threat_index.fresh = false;

    players_run_commands(world);
    enemies_think(world);
    projectiles_sweep(world);
    enemies_touch_players(world);
    pickups_collect(world);
    waves_advance(world);
    ghosts_expire(world);
    entities_expire(&world->entities, world->tick);
}

static uint32_t make_pool(Pool *pool, size_t item_size, PoolRules rules)
{
    pool_init(pool, (PoolDesc){item_size, (uint32_t)rules.size, (uint32_t)rules.max_size,
                               (PoolPolicy)rules.policy});
    return pool->max_capacity;
}

static void make_pools(World *world, int32_t max_players)
{
    const Rules *rules = &world->rules;
    PoolRules bullets = rules->bullet_pool;
    if (bullets.size == 0)
        bullets.size = max_players * rules->player_bullets;
    uint32_t objects = make_pool(&world->players, sizeof(Player), (PoolRules){.size = max_players});
    objects += make_pool(&world->bullets, sizeof(Projectile), bullets);
    objects += make_pool(&world->enemies, sizeof(Enemy), rules->enemy_pool);
    objects += make_pool(&world->fires, sizeof(Projectile), rules->fire_pool);
    objects += make_pool(&world->pickups, sizeof(Pickup), rules->pickup_pool);
    make_pool(&world->fallen, sizeof(RewindGhost),
              (PoolRules){.size = max_players / 2 + 8, .policy = POOL_RECYCLE});

    /* Room for every object, and for those that linger when a round ends, players fire fast or fire
     * is recycled. */
    int32_t lingering_shots = max_players * (ENTITY_LINGER_TICKS / rules->shot_gap_ticks + 1);
    int32_t lingering_fires = (int32_t)world->enemies.max_capacity *
                              (ENTITY_LINGER_TICKS / rules->dodger_attack_ticks + 1);
    entities_init(&world->entities, 2 * objects + (uint32_t)(lingering_shots + lingering_fires));
}

World *world_create(WorldDesc desc)
{
    World *world = allocate(1, sizeof *world);
    world->rules = *desc.rules;
    world->rng = (Rng){desc.seed};
    world->tick = world->next_wake = desc.first_tick;
    map_init(&world->map, world->rules.arena_width, world->rules.arena_height);
    world->occupants = allocate((size_t)map_area(&world->map), sizeof(Occupants));
    flow_field_init(&world->field, &world->map);
    make_pools(world, (int32_t)desc.max_players);

    const Map *map = &world->map;
    uint32_t threats = world->bullets.max_capacity + world->fires.max_capacity;
    grid_init(&world->player_index.grid, map_box(map), INDEX_CELL_TILES,
              world->players.max_capacity);
    grid_init(&world->enemy_index.grid, map_box(map), INDEX_CELL_TILES,
              world->enemies.max_capacity);
    grid_init(&world->threat_index.grid, map_box(map), INDEX_CELL_TILES, threats);
    grid_init(&world->ghost_index.grid, map_box(map), GHOST_CELL_TILES, world->fallen.max_capacity);

    world->event_capacity = FIRST_NEWS_CAPACITY;
    world->events = allocate(world->event_capacity, sizeof(SimEvent));
    waves_start_round(world);
    return world;
}

void world_destroy(World *world)
{
    grid_destroy(&world->player_index.grid);
    grid_destroy(&world->enemy_index.grid);
    grid_destroy(&world->threat_index.grid);
    grid_destroy(&world->ghost_index.grid);
    pool_destroy(&world->fallen);
    pool_destroy(&world->players);
    pool_destroy(&world->bullets);
    pool_destroy(&world->enemies);
    pool_destroy(&world->fires);
    pool_destroy(&world->pickups);
    entities_destroy(&world->entities);
    flow_field_destroy(&world->field);
    map_destroy(&world->map);
    free(world->occupants);
    free(world->events);
    free(world);
}

void world_report(World *world, SimEvent events)
{
    if (world->event_count == world->event_capacity) {
        world->event_capacity *= 2;
        world->events = reallocate(world->events, world->event_capacity, sizeof(SimEvent));
    }
    world->events[world->event_count++] = events;
}
