/* The contents of recent snapshots, any of which may become a baseline. The server keeps what each
 * snapshot told a client, and the client what it was told.
 *
 * Frames lie end to end in one buffer, and those before the baseline are dropped. So a client that
 * acknowledges promptly needs only two or three, and memory that stays in the cache. */
#pragma once

#include "protocol/snapshot.h"

typedef struct Frame {
    Tick tick;
    uint32_t first, count; /* of its items */
    uint8_t sequence;
} Frame;

typedef struct History {
    unsigned char *items;
    size_t item_size;
    uint32_t capacity;
    uint32_t oldest, count;
    Frame frames[SNAPSHOT_RING];
} History;

void history_init(History *history, size_t item_size, uint32_t capacity);
void history_destroy(History *history);
void history_clear(History *history);

/* Copies `frame.count` items in. Frames and items got earlier are no longer valid. */
void history_push(History *history, Frame frame, const void *items);

void history_drop_before(History *history, Tick tick);

/* Both give NULL when there is no such frame. */
const Frame *history_find(const History *history, Tick tick);
const Frame *history_newest(const History *history);

static inline const void *history_items(const History *history, const Frame *frame)
{
    return history->items + frame->first * history->item_size;
}
