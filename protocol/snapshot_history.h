/* Stores the contents of recent snapshots, any of which may become the baseline of a later one.
 * The server keeps what it sent to each client, and a client keeps what it received.
 *
 * The snapshots lie end to end in one buffer, and those older than the baseline are dropped. A
 * client that acknowledges promptly therefore needs only two or three, which stay in the cache. */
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

/* Copies `snapshot.count` items in. Pointers to earlier snapshots and items become invalid. */
void snapshot_history_push(SnapshotHistory *history, StoredSnapshot snapshot, const void *items);

void snapshot_history_drop_before(SnapshotHistory *history, Tick tick);

/* Both return NULL when there is no such snapshot. */
const StoredSnapshot *snapshot_history_find(const SnapshotHistory *history, Tick tick);
const StoredSnapshot *snapshot_history_newest(const SnapshotHistory *history);

static inline const void *snapshot_history_items(const SnapshotHistory *history,
                                                 const StoredSnapshot *snapshot)
{
    return history->items + snapshot->first * history->item_size;
}
