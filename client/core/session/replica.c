#include "client/core/session/replica.h"

#include <string.h>

enum { FIRST_HISTORY_ITEMS = 1024 };

void replica_init(Replica *replica)
{
    snapshot_history_init(&replica->history, sizeof(Replicated), FIRST_HISTORY_ITEMS);
}

void replica_destroy(Replica *replica)
{
    snapshot_history_destroy(&replica->history);
}

void replica_clear(Replica *replica)
{
    snapshot_history_clear(&replica->history);
}

static ReplicaView view_of(const Replica *replica, const StoredSnapshot *frame)
{
    if (!frame)
        return (ReplicaView){0};
    return (ReplicaView){snapshot_history_items(&replica->history, frame), frame->count,
                         frame->tick};
}

ReplicaView replica_newest(const Replica *replica)
{
    return view_of(replica, snapshot_history_newest(&replica->history));
}

/* The baseline, the removals and the records are all in the order of their slots, so applying a
 * snapshot is a merge. */
typedef struct Merge {
    Stream *stream;
    ReplicaView baseline;
    uint32_t next_old;
    uint32_t removal_count, next_removal;
    Replicated *items;
    uint32_t count;
    uint32_t removals[SNAPSHOT_MAX_ENTITIES];
} Merge;

static void put(Merge *merge, const Replicated *item)
{
    stream_require(merge->stream, merge->count < SNAPSHOT_MAX_ENTITIES, "it holds too many things");
    if (!merge->stream->error)
        merge->items[merge->count++] = *item;
}

/* Carries over what the baseline has before this slot, and passes what it has in it. */
static void carry_until(Merge *merge, uint32_t slot)
{
    for (; merge->next_old < merge->baseline.count; merge->next_old++) {
        const Replicated *old = &merge->baseline.items[merge->next_old];
        uint32_t index = entity_index(old->state.id);
        if (index > slot)
            return;
        bool removed = merge->next_removal < merge->removal_count &&
                       merge->removals[merge->next_removal] == index;
        merge->next_removal += removed;
        if (!removed && index != slot)
            put(merge, old);
    }
}

uint32_t replica_read(const Replica *replica, Stream *stream, const SnapshotHeader *header,
                      Tick tick, Replicated items[SNAPSHOT_MAX_ENTITIES])
{
    const StoredSnapshot *baseline = NULL;
    if (header->baseline_ticks > 0) {
        baseline = snapshot_history_find(&replica->history, tick - header->baseline_ticks);
        stream_require(stream, baseline, "its baseline was never acknowledged");
    }
    Merge merge;
    memset(&merge, 0, offsetof(Merge, removals));
    merge.stream = stream;
    merge.baseline = view_of(replica, baseline);
    merge.items = items;
    for (uint32_t next = 0; merge.removal_count < header->removals; next++) {
        uint32_t gap = 0;
        stream_varint(stream, &gap, ENTITY_MAX_COUNT);
        next += gap;
        merge.removals[merge.removal_count++] = next;
    }
    for (uint32_t i = 0, next = 0; i < header->records && !stream->error; i++) {
        Replicated item = {.as_of = tick};
        stream_record(stream, &item.state, tick);
        uint32_t slot = entity_index(item.state.id);
        stream_require(stream, slot >= next, "its records are out of order");
        next = slot + 1;
        carry_until(&merge, slot);
        put(&merge, &item);
    }
    carry_until(&merge, UINT32_MAX);
    stream_require(stream, merge.next_removal == merge.removal_count,
                   "it removes something that its baseline does not hold");
    return merge.count;
}

bool replica_contains(const Replica *replica, Tick tick)
{
    return snapshot_history_find(&replica->history, tick) != NULL;
}

void replica_drop_before(Replica *replica, Tick tick)
{
    snapshot_history_drop_before(&replica->history, tick);
}

void replica_keep(Replica *replica, ReplicaView view)
{
    snapshot_history_push(&replica->history,
                          (StoredSnapshot){.tick = view.tick, .count = view.count}, view.items);
}
