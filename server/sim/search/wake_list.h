/* When each enemy next thinks, in one dense array. Most enemies sleep through most ticks, and
 * finding that out from the enemies themselves would cost a cache miss for each. */
#pragma once

#include "common/base/pool.h"
#include "common/rules/tick.h"

/* The arrays are in the pool's order, oldest first. */
typedef struct WakeList {
    void **enemies;
    Tick *ticks; /* no later than the enemy's own wake_tick */
    uint32_t *due;
    uint32_t count;
    uint64_t pool_changes; /* as of the last refresh */
    bool is_stale;
} WakeList;

void wake_list_init(WakeList *list, uint32_t capacity);
void wake_list_destroy(WakeList *list);

/* Lists the enemies afresh if any has come or gone, or if the list is stale. Each has its tick at
 * `tick_offset`. */
void wake_list_refresh(WakeList *list, const Pool *enemies, size_t tick_offset);

/* Puts the places of those who may be awake in `due`, and gives their number. It brings `next_wake`
 * forward to the earliest tick of the others. */
uint32_t wake_list_find_due(WakeList *list, Tick now, Tick *next_wake);
