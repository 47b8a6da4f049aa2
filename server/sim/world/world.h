/* The inside of a World: the data that the simulation's modules share. Those modules do what every
 * game mode needs, such as moving, shooting and hurting. The mode decides the rest. */
#pragma once

#include "common/base/grid.h"
#include "server/sim/search/flow_field.h"
#include "server/sim/search/wake_list.h"
#include "server/sim/sim.h"
#include "server/sim/world/entities.h"

/* A grid that is rebuilt at most once a tick, and only if something asks for it. */
typedef struct SpatialIndex {
    Grid grid;
    bool fresh;
} SpatialIndex;

/* Where a world's arenas come from. */
typedef struct ArenaSource {
    int32_t width, height; /* of every arena */
    /* Sets every cell of the map, at the start of each round. Any chance must come from `rng`. */
    void (*load)(const DrawnMap *drawn, Map *map, const Rules *rules, Rng *rng);
    const DrawnMap *drawn; /* or NULL; the world holds a reference */
} ArenaSource;

struct World {
    Rules rules;
    Rng rng;
    Tick tick; /* the last one simulated */
    uint32_t spectators;
    uint32_t day;

    const struct GameMode *mode;
    void *mode_state;
    Round round; /* the mode keeps it, for clients to show */

    ArenaSource arenas;
    uint32_t arena_number;
    Map map;
    Occupants *occupants;

    Entities entities;
    Pool players, bullets, enemies, fires, pickups, ghosts, vacancies, origins;
    SpatialIndex player_index, enemy_index, threat_index, ghost_index;
    Tick enemies_indexed; /* that index serves for a few ticks */
    Tick next_wake;       /* no enemy thinks before this */
    WakeList wake_list;
    Fixed top_speed_per_tick; /* of any player or enemy so far, on either axis */
    Fixed largest_enemy_size; /* so far */
    int32_t crowded_ticks;    /* for which enemies have waited in vain for a place to spawn */

    /* Only a mode with combatants has these. The array has one for each slot of the players. */
    struct Combatant *combatants;
    Pool legs, hazards, stand_ins, markers;
    bool shows_stand_ins;

    FlowField flow_field;
    Tick flow_field_expires;

    SimEvent *events; /* of the last tick */
    uint32_t event_count, event_capacity;

    uint64_t shots_fired, shots_hit;
};

void world_emit(World *world, SimEvent event);

/* Where whatever flies over walls should keep to, so that players can get at it. */
static inline Box world_extent(const World *world)
{
    return world->arenas.drawn ? world->arenas.drawn->extent : map_box(&world->map);
}

static inline Terrain world_terrain(const World *world)
{
    return (Terrain){&world->map, world->occupants};
}
