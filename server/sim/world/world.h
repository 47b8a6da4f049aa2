/* One room's game. It has no clock, no I/O, no floating point and no globals, and it visits things
 * in a fixed order, so the same seed and commands always give the same world. */
#pragma once

#include "common/base/grid.h"
#include "common/base/rng.h"
#include "common/rules/round.h"
#include "common/rules/step.h"
#include "server/sim/world/entities.h"
#include "server/sim/world/flow_field.h"

/* What happened in a tick that the entities do not show. */
typedef struct SimEvent {
    enum { SIM_EVENT_CELL, SIM_EVENT_DOWNED } type;
    Tile tile;          /* SIM_EVENT_CELL */
    uint16_t player;    /* SIM_EVENT_DOWNED: who */
    uint16_t by_player; /* and by whom, or 0 */
    int by_kind;        /* EntityKind */
} SimEvent;

/* A grid that is rebuilt at most once a tick, and only if something asks. */
typedef struct Index {
    Grid grid;
    bool fresh;
} Index;

typedef struct World {
    Rules rules;
    Rng rng;
    Tick tick; /* the last one simulated */
    Round round;
    int32_t spawns_due;

    Map map;
    Occupants *occupants;

    Entities entities;
    Pool players, bullets, enemies, fires, pickups, fallen;

    Index player_index, enemy_index, threat_index, ghost_index;
    Tick enemies_indexed;     /* that index serves for a few ticks */
    Tick next_wake;           /* no enemy thinks before this */
    Fixed top_speed_per_tick; /* of any player or enemy so far, on either axis */
    FlowField field;
    Tick flow_field_expires;

    SimEvent *events; /* of the last tick */
    uint32_t event_count, event_capacity;
    uint64_t shots_fired, shots_hit;
} World;

typedef struct WorldDesc {
    const Rules *rules;
    uint64_t seed;
    uint32_t max_players;
    Tick first_tick;
} WorldDesc;

/* The first round starts at once. */
World *world_create(WorldDesc desc);
void world_destroy(World *world);

void world_tick(World *world);

/* Covers everything that decides the future of the game. */
uint64_t world_hash(const World *world);

void world_report(World *world, SimEvent events);

static inline Terrain world_terrain(const World *world)
{
    return (Terrain){&world->map, world->occupants};
}
