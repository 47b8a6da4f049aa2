#include "protocol/replay/writer.h"

#include "protocol/message.h"
#include "protocol/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A killed program loses the block that it was filling. */
    BLOCK_TICKS = 4 * TICK_HZ,
    BLOCKS_PER_KEYFRAME = 3,
    /* These two leave room in a block for the largest keyframe. */
    FULL_BLOCK_BYTES = 256 << 10,
    MOST_BYTES_BETWEEN_SNAPSHOTS = 768 << 10,
    VARINT_MAX_BYTES = 5,
};

typedef struct ByteBuffer {
    uint8_t *bytes;
    size_t size, capacity;
} ByteBuffer;

typedef struct SlotList {
    uint32_t count;
    uint16_t slots[SNAPSHOT_MAX_ENTITIES];
} SlotList;

struct ReplayWriter {
    ReplayWriterDesc desc;
    bool has_started, needs_keyframe, is_describing;
    uint32_t blocks_since_keyframe;
    Tick tick; /* of the last snapshot */
    uint32_t time, wave, stage;

    ReplayBlockHeader header; /* its size is that of the entries up to the last snapshot */
    ByteBuffer entries;

    /* The snapshot that is being made. Both lists are in order, so its delta is a merge. */
    SnapshotHeader snapshot;
    ByteBuffer removals, records;
    uint32_t next_old, next_removal;
    SlotList *old, *new, lists[2];
};

static void append(ByteBuffer *buffer, const uint8_t *bytes, size_t size)
{
    if (size == 0)
        return;
    if (buffer->size + size > buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size);
        buffer->bytes = reallocate(buffer->bytes, buffer->capacity, 1);
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
}

static void append_varint(ByteBuffer *buffer, size_t number)
{
    uint8_t bytes[VARINT_MAX_BYTES];
    Stream stream = stream_writer(bytes, sizeof bytes);
    stream_varint(&stream, &(uint32_t){(uint32_t)number}, UINT32_MAX);
    append(buffer, bytes, stream.at);
}

ReplayWriter *replay_writer_create(ReplayWriterDesc desc)
{
    ReplayWriter *writer = allocate(1, sizeof *writer);
    writer->desc = desc;
    writer->needs_keyframe = true;
    writer->old = &writer->lists[0];
    writer->new = &writer->lists[1];
    return writer;
}

void replay_writer_destroy(ReplayWriter *writer)
{
    free(writer->entries.bytes);
    free(writer->removals.bytes);
    free(writer->records.bytes);
    free(writer);
}

static void add_mark(ReplayWriter *writer, ReplayMarkKind kind, uint32_t number)
{
    ReplayBlockHeader *header = &writer->header;
    if (!writer->is_describing && header->mark_count < REPLAY_BLOCK_MAX_MARKS)
        header->marks[header->mark_count++] = (ReplayMark){writer->time, (uint8_t)kind, number};
}

/* Notes what the message means for the timeline, and gives whether to keep it. */
static bool inspect(ReplayWriter *writer, const uint8_t *bytes, size_t size)
{
    Message message;
    if (message_read(&message, bytes, size))
        return false;
    switch (message.type) {
    case MESSAGE_ROUND:
        if (message.round.wave > 0 && message.round.wave != writer->wave)
            add_mark(writer, MARK_WAVE, message.round.wave);
        writer->wave = message.round.wave;
        return true;
    case MESSAGE_CAMPAIGN:
        if (message.campaign.stage == STAGE_BOSS && writer->stage != STAGE_BOSS)
            add_mark(writer, MARK_BOSS, writer->wave);
        writer->stage = message.campaign.stage;
        return true;
    case MESSAGE_LINE:
        if (message.line.kind == LINE_DOWNED)
            add_mark(writer, MARK_DOWN, message.line.member);
        return message.line.kind >= LINE_JOINED && message.line.kind <= LINE_DOWNED;
    case MESSAGE_LOBBY:
        /* A paused room repeats this for as long as it waits. */
        return message.lobby.stage != LOBBY_PAUSED;
    default:
        return true;
    }
}

void replay_writer_message(ReplayWriter *writer, const uint8_t *bytes, size_t size)
{
    if (!writer->has_started || !replay_holds(bytes[0]) || !inspect(writer, bytes, size))
        return;
    bool is_flooded = writer->entries.size - writer->header.size > MOST_BYTES_BETWEEN_SNAPSHOTS;
    if (is_flooded && !writer->is_describing) {
        /* The keyframe makes up for what is dropped. */
        writer->needs_keyframe = true;
        return;
    }
    append_varint(&writer->entries, size);
    append(&writer->entries, bytes, size);
}

void replay_writer_force_keyframe(ReplayWriter *writer)
{
    writer->needs_keyframe = true;
}

void replay_writer_flush(ReplayWriter *writer)
{
    ByteBuffer *entries = &writer->entries;
    size_t size = writer->header.size;
    if (size == 0)
        return;
    ReplayBlock *block = reallocate(NULL, 1, sizeof *block + size);
    block->header = writer->header;
    memcpy(block->entries, entries->bytes, size);
    entries->size -= size;
    memmove(entries->bytes, entries->bytes + size, entries->size);
    writer->header = (ReplayBlockHeader){0};
    writer->needs_keyframe |= ++writer->blocks_since_keyframe == BLOCKS_PER_KEYFRAME;
    writer->desc.take(writer->desc.context, block);
}

static void write_keyframe(ReplayWriter *writer)
{
    replay_writer_flush(writer);
    writer->needs_keyframe = false;
    writer->blocks_since_keyframe = 0;
    writer->header.has_keyframe = true;
    append_varint(&writer->entries, 0);
    writer->is_describing = true;
    writer->desc.describe(writer->desc.context);
    writer->is_describing = false;
}

void replay_writer_begin_snapshot(ReplayWriter *writer, Tick tick)
{
    int32_t gap = writer->has_started ? ticks_since(tick, writer->tick) : 0;
    writer->has_started = true;
    bool is_whole = writer->needs_keyframe || gap > SNAPSHOT_MAX_BASELINE_TICKS;
    if (is_whole) {
        write_keyframe(writer);
        writer->old->count = 0;
    }
    writer->tick = tick;
    writer->time += (uint32_t)gap;
    writer->snapshot =
        (SnapshotHeader){.tick = (uint16_t)tick, .baseline_ticks = is_whole ? 0 : (uint8_t)gap};
    writer->removals.size = writer->records.size = 0;
    writer->next_old = writer->next_removal = writer->new->count = 0;
}

static void remove_slots_before(ReplayWriter *writer, uint32_t slot)
{
    const SlotList *old = writer->old;
    for (; writer->next_old < old->count && old->slots[writer->next_old] < slot;
         writer->next_old++) {
        append_varint(&writer->removals, old->slots[writer->next_old] - writer->next_removal);
        writer->next_removal = old->slots[writer->next_old] + 1u;
        writer->snapshot.removals++;
    }
}

void replay_writer_record(ReplayWriter *writer, uint32_t slot, bool is_fresh, const uint8_t *bytes,
                          size_t size)
{
    if (writer->new->count == SNAPSHOT_MAX_ENTITIES)
        return;
    remove_slots_before(writer, slot);
    bool was_held =
        writer->next_old < writer->old->count && writer->old->slots[writer->next_old] == slot;
    writer->next_old += was_held;
    writer->new->slots[writer->new->count++] = (uint16_t)slot;
    if (was_held && !is_fresh)
        return;
    append(&writer->records, bytes, size);
    writer->snapshot.records++;
}

void replay_writer_end_snapshot(ReplayWriter *writer, bool is_cut)
{
    remove_slots_before(writer, UINT32_MAX);
    SlotList *spare = writer->old;
    writer->old = writer->new;
    writer->new = spare;

    uint8_t bytes[SNAPSHOT_HEADER_MAX_BYTES];
    Stream stream = stream_writer(bytes, sizeof bytes);
    writer->snapshot.cut = is_cut;
    stream_snapshot_header(&stream, &writer->snapshot);
    ByteBuffer *entries = &writer->entries;
    append_varint(entries, stream.at + writer->removals.size + writer->records.size);
    append(entries, bytes, stream.at);
    append(entries, writer->removals.bytes, writer->removals.size);
    append(entries, writer->records.bytes, writer->records.size);

    ReplayBlockHeader *header = &writer->header;
    if (header->size == 0)
        header->start = writer->time;
    header->end = writer->time;
    header->size = (uint32_t)entries->size;
    if (header->end - header->start >= BLOCK_TICKS || header->size >= FULL_BLOCK_BYTES)
        replay_writer_flush(writer);
}
