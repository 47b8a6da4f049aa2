/* Creates and destroys a world, and changes its game. Its pools and indexes are sized here, for the
 * largest game that its rules allow. */
#include "server/sim/combat/bullet.h"
#include "server/sim/combat/combat.h"
#include "server/sim/combat/hazards.h"
#include "server/sim/combat/markers.h"
#include "server/sim/enemies/behaviours.h"
#include "server/sim/modes/arena.h"
#include "server/sim/modes/modes.h"
#include "server/sim/modes/origins.h"
#include "server/sim/modes/vacancies.h"
#include "server/sim/world/combatants.h"
#include "server/sim/world/enemies.h"
#include "server/sim/world/pickups.h"
#include "server/sim/world/projectiles.h"
#include "server/sim/world/rewind_ghosts.h"

#include <stdlib.h>

enum { INDEX_CELL_TILES = 4, GHOST_CELL_TILES = 32, FIRST_EVENT_CAPACITY = 16, SPARE_ORIGINS = 16 };
enum { LEGS_EACH = 48, SPARE_LEGS = 64, HAZARDS = 192, STAND_INS = 448, EVENTS = 256 };

static PoolRules bullet_pool_for(const Rules *rules, int32_t players)
{
    PoolRules bullets = rules->bullet_pool;
    if (bullets.size == 0)
        bullets.size = players * rules->player_bullets;
    return bullets;
}

/* The count of times that it ran dry is a metric, and so outlasts a change of game. */
static void make_pool(Pool *pool, size_t item_size, PoolRules rules)
{
    uint64_t exhausted = pool->exhausted;
    pool_destroy(pool);
    pool_init(pool, (PoolDesc){item_size, (uint32_t)rules.size, (uint32_t)rules.max_size,
                               (PoolPolicy)rules.policy});
    pool->exhausted = exhausted;
}

static void make_pools(World *world)
{
    const Rules *rules = &world->rules;
    int32_t max_players = (int32_t)world->players.max_capacity;
    make_pool(&world->bullets, world->mode->has_combatants ? sizeof(Bullet) : sizeof(Projectile),
              bullet_pool_for(rules, max_players));
    make_pool(&world->enemies, enemy_item_size(), rules->enemy_pool);
    make_pool(&world->fires, sizeof(Projectile), rules->fire_pool);
    make_pool(&world->pickups, sizeof(Pickup), rules->pickup_pool);
    make_pool(&world->vacancies, sizeof(Vacancy),
              (PoolRules){.size = max_players, .policy = POOL_RECYCLE});
    make_pool(&world->origins, sizeof(Origin),
              (PoolRules){.size = 2 * max_players + SPARE_ORIGINS, .policy = POOL_RECYCLE});
    make_pool(&world->ghosts, sizeof(RewindGhost),
              (PoolRules){.size = max_players / 2 + 8, .policy = POOL_RECYCLE});
}

static int32_t legs_for(int32_t players)
{
    return MIN(LEGS_EACH * players, 8 * LEGS_EACH) + SPARE_LEGS;
}

/* Each of these pools refuses when it is empty. docs/tuning.md says what is lost then. */
static void make_combat(World *world)
{
    int32_t players = (int32_t)world->players.max_capacity;
    world->combatants = allocate((size_t)players, sizeof(Combatant));
    make_pool(&world->legs, sizeof(Bullet), (PoolRules){.size = legs_for(players)});
    make_pool(&world->hazards, sizeof(Hazard), (PoolRules){.size = HAZARDS});
    make_pool(&world->stand_ins, sizeof(StandIn), (PoolRules){.size = STAND_INS});
    make_pool(&world->markers, sizeof(Marker), (PoolRules){.size = players});
    /* A boss can smash many tiles in one tick. */
    world->event_capacity = MAX(world->event_capacity, EVENTS);
    world->events = reallocate(world->events, world->event_capacity, sizeof(SimEvent));
}

static void free_combat(World *world)
{
    Pool *pools[] = {&world->legs, &world->hazards, &world->stand_ins, &world->markers};
    for (size_t i = 0; i < COUNT_OF(pools); i++) {
        uint64_t exhausted = pools[i]->exhausted;
        pool_destroy(pools[i]);
        pools[i]->exhausted = exhausted;
    }
    free(world->combatants);
    world->combatants = NULL;
}

/* There must be an entity for every object, and more for those that linger when a round ends, when
 * players fire fast and when fire is recycled. */
uint32_t world_entities_needed(GameModeKind mode, const Rules *rules, uint32_t max_players)
{
    int32_t players = (int32_t)max_players, enemies = pool_rules_most(rules->enemy_pool);
    int32_t objects = players + pool_rules_most(bullet_pool_for(rules, players)) + enemies +
                      pool_rules_most(rules->fire_pool) + pool_rules_most(rules->pickup_pool);
    if (game_mode(mode)->has_combatants)
        objects += legs_for(players) + HAZARDS + STAND_INS + players;
    int32_t shots = players * (ENTITY_LINGER_TICKS / rules->shot_gap_ticks + 1);
    int32_t fires = enemies * (ENTITY_LINGER_TICKS / rules->dodger_attack_ticks + 1);
    return (uint32_t)(2 * objects + shots + fires);
}

static ArenaSource source_of(const World *world, const DrawnMap *drawn)
{
    if (world->mode->arenas.load)
        return world->mode->arenas;
    if (drawn)
        return (ArenaSource){drawn->map.width, drawn->map.height, arena_copy,
                             drawn_map_retain(drawn)};
    return (ArenaSource){world->rules.arena_width, world->rules.arena_height, arena_generate, NULL};
}

static void make_map(World *world, const DrawnMap *drawn)
{
    const DrawnMap *before = world->arenas.drawn;
    world->arenas = source_of(world, drawn);
    drawn_map_release(before);
    /* Clients take the size from the map itself, but refuse a rule that is out of its range. */
    world->rules.arena_width = MAX(world->arenas.width, MAP_MIN_SIDE);
    world->rules.arena_height = MAX(world->arenas.height, MAP_MIN_SIDE);
    map_init(&world->map, world->arenas.width, world->arenas.height);
    world->occupants = allocate((size_t)map_area(&world->map), sizeof(Occupants));
    flow_field_init(&world->flow_field, &world->map);
}

static void make_indexes(World *world)
{
    Box bounds = map_box(&world->map);
    uint32_t threats = world->bullets.max_capacity + world->fires.max_capacity;
    wake_list_init(&world->wake_list, world->enemies.max_capacity);
    grid_init(&world->player_index.grid, bounds, INDEX_CELL_TILES, world->players.max_capacity);
    grid_init(&world->enemy_index.grid, bounds, INDEX_CELL_TILES, world->enemies.max_capacity);
    grid_init(&world->threat_index.grid, bounds, INDEX_CELL_TILES, threats);
    grid_init(&world->ghost_index.grid, bounds, GHOST_CELL_TILES, world->ghosts.max_capacity);
}

/* Makes all that depends on the mode and the rules. */
static void make_game(World *world, GameModeKind mode, const Rules *rules, const DrawnMap *map)
{
    world->rules = *rules;
    world->next_wake = world->tick;
    world->mode = game_mode(mode);
    world->mode_state = allocate(1, MAX(world->mode->state_size, 1));
    make_map(world, map);
    make_pools(world);
    if (world->mode->has_combatants)
        make_combat(world);
    make_indexes(world);
}

/* Frees what make_game made, except for the pools that every game has. */
static void free_game(World *world)
{
    SpatialIndex *indexes[] = {&world->player_index, &world->enemy_index, &world->threat_index,
                               &world->ghost_index};
    for (size_t i = 0; i < COUNT_OF(indexes); i++) {
        grid_destroy(&indexes[i]->grid);
        indexes[i]->fresh = false;
    }
    wake_list_destroy(&world->wake_list);
    free_combat(world);
    flow_field_destroy(&world->flow_field);
    map_destroy(&world->map);
    free(world->occupants);
    free(world->mode_state);
}

World *world_create(WorldDesc desc)
{
    World *world = allocate(1, sizeof *world);
    world->rng = (Rng){desc.seed};
    world->tick = desc.first_tick;
    world->day = desc.day;
    world->event_capacity = FIRST_EVENT_CAPACITY;
    world->events = allocate(world->event_capacity, sizeof(SimEvent));
    make_pool(&world->players, sizeof(Player), (PoolRules){.size = (int32_t)desc.max_players});
    make_game(world, desc.mode, desc.rules, desc.map);
    uint32_t entities = world_entities_needed(desc.mode, desc.rules, desc.max_players);
    entities_init(&world->entities, MAX(entities, desc.least_entities));
    world->mode->start(world);
    return world;
}

void world_change_game(World *world, GameModeKind mode, const Rules *rules, const DrawnMap *map,
                       uint32_t round)
{
    enemies_clear(world);
    projectiles_clear(world);
    pickups_clear(world);
    combat_clear(world);
    POOL_EACH (Player, player, &world->players) {
        actor_release_tile(world, &player->actor);
        player->actor.size = rules->player_size;
        entity_change(player->actor.entity)->detail = 0;
    }
    world->event_count = 0;
    free_game(world);
    make_game(world, mode, rules, map);
    world->round.number = round - 1;
    world->mode->start(world);
}

void world_destroy(World *world)
{
    free_game(world);
    drawn_map_release(world->arenas.drawn);
    pool_destroy(&world->ghosts);
    pool_destroy(&world->vacancies);
    pool_destroy(&world->origins);
    pool_destroy(&world->players);
    pool_destroy(&world->bullets);
    pool_destroy(&world->enemies);
    pool_destroy(&world->fires);
    pool_destroy(&world->pickups);
    entities_destroy(&world->entities);
    free(world->events);
    free(world);
}
