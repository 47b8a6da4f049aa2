#include "server/core/recording/recording.h"

#include "common/base/text.h"
#include "protocol/replay_name.h"
#include "protocol/snapshot.h"

#include <stdlib.h>

static void take_message(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                         size_t size)
{
    (void)peer;
    (void)channel;
    replay_writer_message(((Recording *)context)->writer, bytes, size);
}

static void describe(void *context)
{
    Recording *recording = context;
    recording->desc.describe(recording->desc.context, &recording->connection);
}

static void take_block(void *context, ReplayBlock *block)
{
    Recording *recording = context;
    const ReplayHooks *hooks = &recording->desc.sink->hooks;
    if (!recording->file)
        recording->file = hooks->open(hooks->context, recording->name, &recording->info);
    hooks->write(recording->file, block);
}

Recording *recording_start(const RecordingDesc *desc)
{
    const ReplaySink *sink = desc->sink;
    Recording *recording = allocate(1, sizeof *recording);
    *recording = (Recording){
        .desc = *desc,
        .connection.transport = &recording->transport,
        .transport = {.context = recording, .send = take_message},
        .writer = replay_writer_create((ReplayWriterDesc){recording, describe, take_block}),
        .info = {ARCFIRE_VERSION, sink->calendar ? (uint32_t)sink->calendar() : 0},
        .round = world_round(desc->world)->number,
    };
    text_copy(recording->info.server, NAME_SIZE, sink->server_name);
    text_copy(recording->info.title, LABEL_SIZE, desc->title);
    replay_name_make(recording->name, recording->info.started);
    return recording;
}

void recording_stop(Recording *recording)
{
    if (recording->file) {
        replay_writer_flush(recording->writer);
        recording->desc.sink->hooks.close(recording->file);
    }
    replay_writer_destroy(recording->writer);
    free(recording);
}

static bool is_stand_in(const RecordCache *cache, uint32_t slot)
{
    return cache->stand_ins && (cache->stand_ins[slot / WORD_SLOTS] >> slot % WORD_SLOTS & 1);
}

void recording_add_snapshot(Recording *recording, const RecordCache *cache)
{
    ReplayWriter *writer = recording->writer;
    uint32_t arena = world_arena_number(recording->desc.world);
    if (arena != recording->arena)
        replay_writer_force_keyframe(writer);
    recording->arena = arena;

    replay_writer_begin_snapshot(writer, cache->tick);
    /* A very large room has more entities than a snapshot can hold. Its players come first. */
    int32_t other_places = SNAPSHOT_MAX_ENTITIES - (int32_t)recording->desc.room_size;
    for (uint32_t slot = 0; slot < cache->slots; slot++) {
        const Record *record = &cache->records[slot];
        if (record->seen != cache->tick || record->size == 0 || is_stand_in(cache, slot) ||
            (!record->is_player && --other_places < 0))
            continue;
        replay_writer_record(writer, slot,
                             !tick_reached(recording->last_snapshot, cache->changed[slot]),
                             record->bytes, record->size);
    }
    replay_writer_end_snapshot(writer, false);
    recording->last_snapshot = cache->tick;
    if (recording->snapshots_until_flush > 0 && --recording->snapshots_until_flush == 0)
        replay_writer_flush(writer);
}

bool recording_flush(Recording *recording)
{
    replay_writer_flush(recording->writer);
    recording->snapshots_until_flush = TICK_HZ / TICKS_PER_SNAPSHOT;
    return recording->file != NULL;
}

void recording_note_privacy(Recording *recording, bool is_public)
{
    recording->listing = MAX(recording->listing, is_public ? LISTING_PUBLIC : LISTING_PRIVATE);
}
