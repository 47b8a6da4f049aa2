#include "server/core/replication/baseline_encoder.h"

#include <stdlib.h>

/* The history has room for the most that it can hold, so that a tick never makes it grow. */
void baseline_encoder_init(BaselineEncoder *encoder, const RecordCache *cache)
{
    *encoder = (BaselineEncoder){.waiting_since = allocate(cache->max_slots, sizeof(uint16_t))};
    snapshot_history_init(&encoder->history, sizeof(SlotWord),
                          SNAPSHOT_RING * words_for(cache->max_slots));
}

void baseline_encoder_destroy(BaselineEncoder *encoder)
{
    snapshot_history_destroy(&encoder->history);
    free(encoder->waiting_since);
}

const StoredSnapshot *baseline_encoder_acknowledge(BaselineEncoder *encoder, Tick tick)
{
    const StoredSnapshot *snapshot = snapshot_history_find(&encoder->history, tick);
    if (!snapshot || (encoder->acknowledged && tick == encoder->baseline_tick))
        return NULL;
    encoder->acknowledged = true;
    encoder->baseline_tick = tick;
    snapshot_history_drop_before(&encoder->history, tick);
    return snapshot;
}

const StoredSnapshot *baseline_encoder_baseline(const BaselineEncoder *encoder, Tick tick)
{
    if (!encoder->acknowledged)
        return NULL;
    const StoredSnapshot *snapshot =
        encoder->chaining ? snapshot_history_newest(&encoder->history)
                          : snapshot_history_find(&encoder->history, encoder->baseline_tick);
    return snapshot && ticks_since(tick, snapshot->tick) <= SNAPSHOT_MAX_BASELINE_TICKS ? snapshot
                                                                                        : NULL;
}

size_t baseline_encoder_write(BaselineEncoder *encoder, RecordCache *cache, View view,
                              SnapshotHeader *header, uint8_t *bytes)
{
    const StoredSnapshot *baseline = baseline_encoder_baseline(encoder, cache->tick);
    StoredSnapshot empty = {.tick = cache->tick};
    const StoredSnapshot *stored = baseline ? baseline : &empty;
    const SlotWord *old = snapshot_history_items(&encoder->history, stored);
    const SlotWord *old_end = old + stored->count;

    int32_t places = SNAPSHOT_MAX_ENTITIES;
    for (const SlotWord *word = old;
         word != old_end && cache->slots > SNAPSHOT_MAX_ENTITIES - DELTA_OWN_PLACES; word++)
        places -= __builtin_popcountll(word->held);
    Delta delta;
    delta_begin(&delta, cache, view, stored->tick, places);
    for (uint32_t first_slot = 0; first_slot < cache->slots; first_slot += WORD_SLOTS) {
        bool known = old != old_end && old->first_slot == first_slot;
        delta_compare(&delta, known ? *old++ : (SlotWord){.first_slot = first_slot}, 0);
    }

    header->sequence = encoder->sequence++;
    header->baseline_ticks = (uint8_t)ticks_since(cache->tick, stored->tick);
    header->chained = baseline && encoder->chaining;
    size_t size = delta_write(&delta, encoder->waiting_since, header, bytes);
    StoredSnapshot snapshot = {
        .tick = cache->tick, .count = delta.word_count, .sequence = header->sequence};
    snapshot_history_push(&encoder->history, snapshot, delta.words);
    return size;
}
