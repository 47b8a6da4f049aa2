#include "client/core/session/replica.h"

#include <stdlib.h>
#include <threads.h>

enum {
    FIRST_HISTORY_ITEMS = 1024,
    /* When removals are lost, a client holds what has left its view beside what has entered it,
     * until they are resent. The server would never learn of a record that found no place. */
    MOST_INCREMENTAL_ENTITIES = 2 * SNAPSHOT_MAX_ENTITIES,
};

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

/* The largest snapshot decodes to about 200 KB. That is too much for a browser's stack, and too
 * much for each of thousands of bots, so each thread has one such buffer. It is on the heap because
 * glibc takes _Thread_local variables out of every thread's stack, and libraries start threads with
 * small ones. */
typedef struct DecodeBuffer {
    Replicated items[MOST_INCREMENTAL_ENTITIES];
    uint32_t removals[SNAPSHOT_MAX_ENTITIES];
} DecodeBuffer;

static tss_t decode_buffer_key;

static void create_decode_buffer_key(void)
{
    ASSERT(tss_create(&decode_buffer_key, free) == thrd_success);
}

static DecodeBuffer *decode_buffer(void)
{
    static once_flag once = ONCE_FLAG_INIT;
    call_once(&once, create_decode_buffer_key);
    DecodeBuffer *buffer = tss_get(decode_buffer_key);
    if (!buffer) {
        buffer = allocate(1, sizeof *buffer);
        ASSERT(tss_set(decode_buffer_key, buffer) == thrd_success);
    }
    return buffer;
}

/* The baseline, the removals and the records are all in the order of their slots, so applying a
 * snapshot is a merge. */
typedef struct SnapshotMerge {
    Stream *stream;
    bool is_incremental; /* the server cannot know just what the client holds */
    ReplicaView baseline;
    uint32_t next_old;
    uint32_t *removals;
    uint32_t removal_count, next_removal;
    Replicated *items;
    uint32_t count;
} SnapshotMerge;

static void put(SnapshotMerge *merge, const Replicated *item)
{
    bool fits =
        merge->count < (merge->is_incremental ? MOST_INCREMENTAL_ENTITIES : SNAPSHOT_MAX_ENTITIES);
    stream_require(merge->stream, fits || merge->is_incremental, "it holds too many things");
    if (fits)
        merge->items[merge->count++] = *item;
}

/* Carries over what the baseline has before this slot, and skips what it has in the slot. */
static void carry_until(SnapshotMerge *merge, uint32_t slot)
{
    for (; merge->next_old < merge->baseline.count; merge->next_old++) {
        const Replicated *old = &merge->baseline.items[merge->next_old];
        uint32_t index = entity_index(old->state.id);
        if (index > slot)
            return;
        while (merge->is_incremental && merge->next_removal < merge->removal_count &&
               merge->removals[merge->next_removal] < index)
            merge->next_removal++;
        bool removed = merge->next_removal < merge->removal_count &&
                       merge->removals[merge->next_removal] == index;
        merge->next_removal += removed;
        if (!removed && index != slot)
            put(merge, old);
    }
}

/* For an amendment of the slot that has just been skipped. Gives false if that held something else.
 */
static bool complete(const SnapshotMerge *merge, EntityState *state)
{
    const Replicated *old = merge->next_old ? &merge->baseline.items[merge->next_old - 1] : NULL;
    if (!old || old->state.id != state->id)
        return false;
    amendment_complete(state, &old->state.motion);
    return true;
}

ReplicaView replica_read(const Replica *replica, Stream *stream, const SnapshotHeader *header,
                         Tick tick, uint32_t owner)
{
    const StoredSnapshot *baseline =
        header->incremental ? snapshot_history_newest(&replica->history) : NULL;
    if (header->baseline_ticks > 0) {
        baseline = snapshot_history_find(&replica->history, tick - header->baseline_ticks);
        stream_require(stream, baseline, "its baseline was never acknowledged");
    }
    DecodeBuffer *buffer = decode_buffer();
    SnapshotMerge merge = {
        .stream = stream,
        .is_incremental = header->incremental,
        .baseline = view_of(replica, baseline),
        .removals = buffer->removals,
        .items = buffer->items,
    };
    for (uint32_t next = 0; merge.removal_count < header->removals; next++) {
        uint32_t gap = 0;
        stream_varint(stream, &gap, ENTITY_MAX_COUNT);
        next += gap;
        merge.removals[merge.removal_count++] = next;
    }
    for (uint32_t i = 0, next = 0;
         !stream->error && (header->incremental ? stream_left(stream) > 0 : i < header->records);
         i++) {
        Replicated item = {.as_of = tick};
        bool is_whole = true;
        if (header->incremental)
            is_whole = read_incremental_record(stream, &item.state, tick);
        else
            stream_record(stream, &item.state, tick);
        uint32_t slot = entity_index(item.state.id);
        stream_require(stream, slot >= next, "its records are out of order");
        next = slot + 1;
        carry_until(&merge, slot);
        if ((owner == 0 || item.state.player == owner) &&
            (is_whole || complete(&merge, &item.state)))
            put(&merge, &item);
    }
    carry_until(&merge, UINT32_MAX);
    stream_require(stream, merge.is_incremental || merge.next_removal == merge.removal_count,
                   "it removes something that its baseline does not hold");
    return (ReplicaView){merge.items, merge.count, tick};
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
