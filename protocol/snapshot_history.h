/* The contents of recent snapshots, any of which may become a baseline. The server keeps what each
 * snapshot told a client, and the client what it was told.
 *
 * Frames lie end to end in one buffer, and those before the baseline are dropped. So a client that
 * acknowledges promptly needs only two or three, and memory that stays in the cache. */
#pragma once

#include "protocol/snapshot.h"

typedef struct StoredSnapshot {
    Tick tick;
    uint32_t first, count; /* of its items */
    uint8_t sequence;
} StoredSnapshot;

typedef struct SnapshotHistory {
    unsigned char *items;
    size_t item_size;
    uint32_t capacity;
    uint32_t oldest, count;
    StoredSnapshot frames[SNAPSHOT_RING];
} SnapshotHistory;

void snapshot_history_init(SnapshotHistory *history, size_t item_size, uint32_t capacity);
void snapshot_history_destroy(SnapshotHistory *history);
void snapshot_history_clear(SnapshotHistory *history);

/* Copies `frame.count` items in. Frames and items got earlier are no longer valid. */
void snapshot_history_push(SnapshotHistory *history, StoredSnapshot snapshot, const void *items);

void snapshot_history_drop_before(SnapshotHistory *history, Tick tick);

/* Both give NULL when there is no such frame. */
const StoredSnapshot *snapshot_history_find(const SnapshotHistory *history, Tick tick);
const StoredSnapshot *snapshot_history_newest(const SnapshotHistory *history);

static inline const void *snapshot_history_items(const SnapshotHistory *history,
                                                 const StoredSnapshot *snapshot)
{
    return history->items + snapshot->first * history->item_size;
}
