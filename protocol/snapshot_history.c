#include "protocol/snapshot_history.h"

#include <stdlib.h>
#include <string.h>

void snapshot_history_init(SnapshotHistory *history, size_t item_size, uint32_t capacity)
{
    *history = (SnapshotHistory){
        .items = reallocate(NULL, capacity, item_size),
        .item_size = item_size,
        .capacity = capacity,
    };
}

void snapshot_history_destroy(SnapshotHistory *history)
{
    free(history->items);
    *history = (SnapshotHistory){0};
}

void snapshot_history_clear(SnapshotHistory *history)
{
    history->oldest = history->count = 0;
}

static uint32_t slot(const SnapshotHistory *history, uint32_t age_order)
{
    return (history->oldest + age_order) % SNAPSHOT_RING;
}

static void drop_oldest(SnapshotHistory *history)
{
    history->oldest = slot(history, 1);
    history->count--;
}

const StoredSnapshot *snapshot_history_newest(const SnapshotHistory *history)
{
    return history->count ? &history->frames[slot(history, history->count - 1)] : NULL;
}

const StoredSnapshot *snapshot_history_find(const SnapshotHistory *history, Tick tick)
{
    for (uint32_t i = 0; i < history->count; i++)
        if (history->frames[slot(history, i)].tick == tick)
            return &history->frames[slot(history, i)];
    return NULL;
}

void snapshot_history_drop_before(SnapshotHistory *history, Tick tick)
{
    while (history->count && !tick_reached(history->frames[history->oldest].tick, tick))
        drop_oldest(history);
}

/* Returns the index at which `wanted` more items fit. Live items are moved down only when
 * dropped ones outnumber them, which keeps the amortised cost of an item constant. */
static uint32_t make_room(SnapshotHistory *history, uint32_t wanted)
{
    const StoredSnapshot *newest = snapshot_history_newest(history);
    uint32_t dead = newest ? history->frames[history->oldest].first : 0;
    uint32_t end = newest ? newest->first + newest->count : 0;
    if (dead >= end - dead || end + wanted > history->capacity) {
        end -= dead;
        memmove(history->items, history->items + dead * history->item_size,
                end * history->item_size);
        for (uint32_t i = 0; i < history->count; i++)
            history->frames[slot(history, i)].first -= dead;
    }
    if (end + wanted > history->capacity) {
        history->capacity = 2 * (end + wanted);
        history->items = reallocate(history->items, history->capacity, history->item_size);
    }
    return end;
}

void snapshot_history_push(SnapshotHistory *history, StoredSnapshot snapshot, const void *items)
{
    if (history->count == SNAPSHOT_RING)
        drop_oldest(history);
    snapshot.first = make_room(history, snapshot.count);
    memcpy(history->items + snapshot.first * history->item_size, items,
           snapshot.count * history->item_size);
    history->frames[slot(history, history->count++)] = snapshot;
}
