#include "server/sim/search/wake_list.h"

#include "common/base/base.h"

#include <stdlib.h>
#include <string.h>

void wake_list_init(WakeList *list, uint32_t capacity)
{
    *list = (WakeList){.enemies = reallocate(NULL, capacity, sizeof(void *)),
                       .ticks = reallocate(NULL, capacity, sizeof(Tick)),
                       .due = reallocate(NULL, capacity, sizeof(uint32_t)),
                       .is_stale = true};
}

void wake_list_destroy(WakeList *list)
{
    free((void *)list->enemies);
    free(list->ticks);
    free(list->due);
}

void wake_list_refresh(WakeList *list, const Pool *enemies, size_t tick_offset)
{
    uint64_t changes = enemies->taken + enemies->returned;
    if (!list->is_stale && changes == list->pool_changes)
        return;
    list->is_stale = false;
    list->pool_changes = changes;
    list->count = 0;
    POOL_EACH (char, enemy, enemies) {
        list->enemies[list->count] = enemy;
        memcpy(&list->ticks[list->count++], enemy + tick_offset, sizeof(Tick));
    }
}

uint32_t wake_list_find_due(WakeList *list, Tick now, Tick *next_wake)
{
    uint32_t count = 0;
    int32_t soonest = ticks_since(*next_wake, now);
    for (uint32_t i = 0; i < list->count; i++) {
        int32_t left = ticks_since(list->ticks[i], now);
        list->due[count] = i;
        count += left <= 0;
        soonest = left > 0 && left < soonest ? left : soonest;
    }
    *next_wake = tick_add(now, soonest);
    return count;
}
