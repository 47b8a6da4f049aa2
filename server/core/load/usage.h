/* What a server holds now: its members, and how full its pools are. It is added up from the rooms
 * when somebody asks, so it costs a tick nothing. */
#pragma once

#include "server/sim/sim.h"

#define POOL_KIND_NAMES(ROW) WORLD_POOLS(ROW) ROW(connections) ROW(seats) ROW(rooms)

#define POOL_CONSTANT(name) POOL_OF_##name,
typedef enum PoolKind { POOL_KIND_NAMES(POOL_CONSTANT) POOL_KINDS } PoolKind;
#undef POOL_CONSTANT

extern const char *const pool_names[POOL_KINDS];

/* The pools of one kind, over all rooms. */
typedef struct PoolUse {
    uint64_t live, capacity;
    uint32_t high_water; /* of any one of them, ever */
    uint64_t exhausted;
} PoolUse;

/* The totals include rooms that have closed. */
typedef struct Usage {
    uint32_t players, spectators; /* who are connected */
    uint32_t away;                /* whose place is held */
    uint64_t shots_fired, shots_hit;
    PoolUse pools[POOL_KINDS];
} Usage;

/* The description of a pool that starts small and grows as the server fills. */
static inline PoolDesc growing_pool(size_t item_size, uint32_t most)
{
    enum { FIRST_CAPACITY = 16 };
    return (PoolDesc){item_size, MIN(most, FIRST_CAPACITY), most, POOL_GROW};
}

void usage_add_pool(Usage *usage, PoolKind kind, const Pool *pool);
void usage_add_world(Usage *usage, const World *world);

/* Keeps the totals of a world that is closing, and leaves out what it holds. */
void usage_add_closing_world(Usage *usage, const World *world);
