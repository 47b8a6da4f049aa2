/* Creates and destroys a world. Its pools and indexes are sized here, for the largest game that its
 * rules allow. */
#include "common/rules/enemy_stats.h"
#include "server/sim/enemies/behaviours.h"
#include "server/sim/modes/modes.h"
#include "server/sim/modes/vacancies.h"
#include "server/sim/world/arena.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/rewind_ghosts.h"

#include <stdlib.h>

enum { INDEX_CELL_TILES = 4, GHOST_CELL_TILES = 32, FIRST_EVENT_CAPACITY = 16 };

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
    objects += make_pool(&world->enemies, enemy_item_size(), rules->enemy_pool);
    objects += make_pool(&world->fires, sizeof(Projectile), rules->fire_pool);
    objects += make_pool(&world->pickups, sizeof(Pickup), rules->pickup_pool);
    make_pool(&world->vacancies, sizeof(Vacancy),
              (PoolRules){.size = max_players, .policy = POOL_RECYCLE});
    make_pool(&world->ghosts, sizeof(RewindGhost),
              (PoolRules){.size = max_players / 2 + 8, .policy = POOL_RECYCLE});

    /* There must be an entity for every object, and more for those that linger when a round ends,
     * when players fire fast and when fire is recycled. */
    int32_t lingering_shots = max_players * (ENTITY_LINGER_TICKS / rules->shot_gap_ticks + 1);
    int32_t lingering_fires = (int32_t)world->enemies.max_capacity *
                              (ENTITY_LINGER_TICKS / rules->dodger_attack_ticks + 1);
    entities_init(&world->entities, 2 * objects + (uint32_t)(lingering_shots + lingering_fires));
}

static void make_map(World *world, ArenaSource arenas)
{
    if (arenas.width > 0) {
        world->rules.arena_width = arenas.width;
        world->rules.arena_height = arenas.height;
    }
    world->arenas = arenas;
    if (!arenas.load)
        world->arenas.load = arena_generate;
    map_init(&world->map, world->rules.arena_width, world->rules.arena_height);
    world->occupants = allocate((size_t)map_area(&world->map), sizeof(Occupants));
    flow_field_init(&world->flow_field, &world->map);
}

static void make_indexes(World *world)
{
    Box bounds = map_box(&world->map);
    uint32_t threats = world->bullets.max_capacity + world->fires.max_capacity;
    grid_init(&world->player_index.grid, bounds, INDEX_CELL_TILES, world->players.max_capacity);
    grid_init(&world->enemy_index.grid, bounds, INDEX_CELL_TILES, world->enemies.max_capacity);
    grid_init(&world->threat_index.grid, bounds, INDEX_CELL_TILES, threats);
    grid_init(&world->ghost_index.grid, bounds, GHOST_CELL_TILES, world->ghosts.max_capacity);
}

World *world_create(WorldDesc desc)
{
    World *world = allocate(1, sizeof *world);
    world->rules = *desc.rules;
    world->rng = (Rng){desc.seed};
    world->tick = world->next_wake = desc.first_tick;
    world->largest_enemy_size = enemy_largest_size(desc.rules);
    world->mode = game_mode(desc.mode);
    world->mode_state = allocate(1, MAX(world->mode->state_size, 1));
    world->event_capacity = FIRST_EVENT_CAPACITY;
    world->events = allocate(world->event_capacity, sizeof(SimEvent));
    make_map(world, desc.arenas);
    make_pools(world, (int32_t)desc.max_players);
    make_indexes(world);
    world->mode->start(world);
    return world;
}

void world_destroy(World *world)
{
    grid_destroy(&world->player_index.grid);
    grid_destroy(&world->enemy_index.grid);
    grid_destroy(&world->threat_index.grid);
    grid_destroy(&world->ghost_index.grid);
    pool_destroy(&world->ghosts);
    pool_destroy(&world->vacancies);
    pool_destroy(&world->players);
    pool_destroy(&world->bullets);
    pool_destroy(&world->enemies);
    pool_destroy(&world->fires);
    pool_destroy(&world->pickups);
    entities_destroy(&world->entities);
    flow_field_destroy(&world->flow_field);
    map_destroy(&world->map);
    free(world->occupants);
    free(world->events);
    free(world->mode_state);
    free(world);
}
