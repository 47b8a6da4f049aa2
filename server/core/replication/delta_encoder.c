#include "server/core/replication/delta_encoder.h"

#include "common/base/transport.h"
#include "common/rules/view.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* The camera runs ahead of the server's player, and the scene is drawn behind it. */
    ENTER_MARGIN = 7 * FIXED_ONE / 2,
    /* Leaving takes a little more, so that something on the edge is not sent over and over. */
    LEAVE_MARGIN = ENTER_MARGIN + FIXED_ONE,
    OWN_RESERVE = 64,
    RANKS = 128,
    /* The head start of something short-lived that has been sent once, and may have been lost. */
    SHORT_LIVED_TICKS = 8,
    MAX_WORDS = ENTITY_MAX_COUNT / WORD_SLOTS + 1,
};

/* One word of a snapshot's two sets. A stored snapshot lists those that are not empty. */
typedef struct SlotWord {
    uint64_t held, owed;
    uint32_t first_slot;
} SlotWord;

/* A slot that needs a record. */
typedef struct RecordNeed {
    uint16_t slot;
    uint16_t word; /* its place among the new snapshot's */
    bool was_held, was_owed;
} RecordNeed;

/* The difference between the baseline and the view, in the order of the slots. */
typedef struct Delta {
    const RecordCache *cache;
    View view;
    Tick baseline_tick;
    const uint64_t *hidden; /* a set of slots that this client must not be sent, or NULL */
    int32_t places;         /* for more entities than the baseline holds */
    uint32_t word_count, need_count, removal_count;
    size_t needed_bytes;
    bool cut;
    Stream removals;
    uint32_t next_removal; /* removals are written as gaps from this slot */
    SlotWord words[MAX_WORDS];
    RecordNeed needs[SNAPSHOT_MAX_ENTITIES];
} Delta;

/* Loops over the places of a word's set bits, lowest first. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is being declared */
#define BITS_EACH(bit, bits)                                                \
    for (uint64_t bit##_left = (bits), bit;                                 \
         bit##_left && (bit = (uint64_t)__builtin_ctzll(bit##_left), true); \
         bit##_left &= bit##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static uint64_t bit_of(uint64_t slot)
{
    return UINT64_C(1) << slot % WORD_SLOTS;
}

/* The history has room for the most that it can hold, so that a tick never makes it grow. */
void delta_encoder_init(DeltaEncoder *encoder, const RecordCache *cache)
{
    *encoder = (DeltaEncoder){.waiting_since = allocate(cache->max_slots, sizeof(uint16_t))};
    snapshot_history_init(&encoder->history, sizeof(SlotWord),
                          SNAPSHOT_RING * words_for(cache->max_slots));
}

void delta_encoder_destroy(DeltaEncoder *encoder)
{
    snapshot_history_destroy(&encoder->history);
    free(encoder->waiting_since);
}

const StoredSnapshot *delta_encoder_acknowledge(DeltaEncoder *encoder, Tick tick)
{
    const StoredSnapshot *snapshot = snapshot_history_find(&encoder->history, tick);
    if (!snapshot || (encoder->acknowledged && tick == encoder->baseline_tick))
        return NULL;
    encoder->acknowledged = true;
    encoder->baseline_tick = tick;
    snapshot_history_drop_before(&encoder->history, tick);
    return snapshot;
}

const StoredSnapshot *delta_encoder_baseline(const DeltaEncoder *encoder, Tick tick)
{
    if (!encoder->acknowledged)
        return NULL;
    const StoredSnapshot *snapshot =
        encoder->chaining ? snapshot_history_newest(&encoder->history)
                          : snapshot_history_find(&encoder->history, encoder->baseline_tick);
    return snapshot && ticks_since(tick, snapshot->tick) <= SNAPSHOT_MAX_BASELINE_TICKS ? snapshot
                                                                                        : NULL;
}

static Box view_box(Vec2 centre, Fixed margin)
{
    return box_around(centre, VIEW_HALF_WIDTH + margin, VIEW_HALF_HEIGHT + margin);
}

static bool is_own(const Record *record, View view)
{
    return view.own && record->player == view.own->player;
}

/* Of the slots that are held but are no longer near, those that the client keeps. */
static uint64_t kept_in_view(const Delta *delta, SlotWord old, uint64_t near)
{
    uint64_t kept = 0;
    BITS_EACH (bit, old.held & ~near) {
        const Record *record = &delta->cache->records[old.first_slot + bit];
        if (record->seen == delta->cache->tick &&
            (is_own(record, delta->view) ||
             box_contains(view_box(delta->view.centre, LEAVE_MARGIN), record->at)))
            kept |= bit_of(bit);
    }
    return kept;
}

static uint64_t changed_since(const Tick *changed, uint64_t among, Tick tick)
{
    uint64_t found = 0;
    BITS_EACH (bit, among)
        found |= (uint64_t)!tick_reached(tick, changed[bit]) << bit;
    return found;
}

/* Gives those for which there was room. */
static uint64_t write_removals(Delta *delta, uint32_t first_slot, uint64_t gone)
{
    enum { LONGEST_GAP_BYTES = 3 };
    uint64_t written = 0;
    BITS_EACH (bit, gone) {
        if (stream_left(&delta->removals) < LONGEST_GAP_BYTES) {
            delta->cut = true;
            break;
        }
        uint32_t slot = first_slot + (uint32_t)bit, gap = slot - delta->next_removal;
        stream_varint(&delta->removals, &gap, ENTITY_MAX_COUNT);
        delta->next_removal = slot + 1;
        delta->removal_count++;
        written |= bit_of(bit);
    }
    return written;
}

static void compare_word(Delta *delta, SlotWord old, uint64_t near)
{
    const RecordCache *cache = delta->cache;
    uint64_t in_view = near | kept_in_view(delta, old, near);
    if (delta->hidden)
        in_view &= ~delta->hidden[old.first_slot / WORD_SLOTS];
    uint64_t current = in_view & old.held & ~old.owed;
    current &= ~changed_since(cache->changed + old.first_slot, current, delta->baseline_tick);

    uint64_t gone = old.held & ~in_view;
    BITS_EACH (bit, in_view & ~current) {
        uint32_t slot = old.first_slot + (uint32_t)bit;
        const Record *record = &cache->records[slot];
        if (old.held & bit_of(bit)) {
            /* A slot's last occupant goes even if the record of its new one does not fit. */
            gone |= tick_reached(delta->baseline_tick, record->born) ? 0 : bit_of(bit);
        } else if (delta->places > (is_own(record, delta->view) ? 0 : OWN_RESERVE)) {
            delta->places--;
        } else {
            continue;
        }
        delta->needs[delta->need_count++] =
            (RecordNeed){(uint16_t)slot, (uint16_t)delta->word_count, old.held & bit_of(bit),
                         old.owed & bit_of(bit)};
        delta->needed_bytes += record->size;
    }
    uint64_t held = old.held & ~write_removals(delta, old.first_slot, gone);
    delta->words[delta->word_count++] =
        (SlotWord){held, (held | in_view) & ~current, old.first_slot};
}

static void compare(Delta *delta, RecordCache *cache, const SlotWord *old, const SlotWord *old_end)
{
    record_cache_mark(cache, view_box(delta->view.centre, ENTER_MARGIN));
    if (delta->view.own) {
        uint32_t slot = entity_index(delta->view.own->id);
        cache->marks[slot / WORD_SLOTS] |= bit_of(slot);
    }
    delta->places = SNAPSHOT_MAX_ENTITIES;
    for (const SlotWord *word = old;
         word != old_end && cache->slots > SNAPSHOT_MAX_ENTITIES - OWN_RESERVE; word++)
        delta->places -= __builtin_popcountll(word->held);

    for (uint32_t first_slot = 0; first_slot < cache->slots; first_slot += WORD_SLOTS) {
        uint64_t *near = &cache->marks[first_slot / WORD_SLOTS];
        bool known = old != old_end && old->first_slot == first_slot;
        SlotWord was = known ? *old++ : (SlotWord){.first_slot = first_slot};
        if (*near | was.held)
            compare_word(delta, was, *near);
        *near = 0;
    }
}

/* Lower goes first: the client's player, their shots, what is short-lived and unsent, and then the
 * near and the long-waiting. One tick of waiting is worth two tiles, so nothing on the screen waits
 * long behind nearer things. */
static uint8_t rank_of(const Delta *delta, uint32_t slot, uint16_t waiting_since)
{
    const Record *record = &delta->cache->records[slot];
    if (is_own(record, delta->view))
        return slot != entity_index(delta->view.own->id);
    Tick since = tick_expand(waiting_since, delta->cache->tick);
    if (record->short_lived && (!tick_reached(since, delta->cache->changed[slot])))
        return 2;
    Vec2 offset = vec2_sub(record->at, delta->view.centre);
    int32_t tiles = MAX(abs(offset.x), abs(offset.y)) / FIXED_ONE;
    int32_t waited =
        (uint16_t)(delta->cache->tick - waiting_since) + record->short_lived * SHORT_LIVED_TICKS;
    return (uint8_t)CLAMP(RANKS - 16 + tiles / 2 - waited, 3, RANKS - 1);
}

/* Keeps the best-ranked needs that fit, still in the order of their slots. */
static void choose(Delta *delta, uint16_t *waiting_since, size_t space)
{
    const Record *records = delta->cache->records;
    uint16_t now = (uint16_t)delta->cache->tick;
    uint8_t ranks[SNAPSHOT_MAX_ENTITIES];
    size_t bytes[RANKS] = {0};
    for (uint32_t i = 0; i < delta->need_count; i++) {
        RecordNeed need = delta->needs[i];
        uint16_t *since = &waiting_since[need.slot], baseline = (uint16_t)delta->baseline_tick;
        if (!need.was_owed && (uint16_t)(now - *since) > (uint16_t)(now - baseline))
            *since = baseline;
        ranks[i] = rank_of(delta, need.slot, *since);
        bytes[ranks[i]] += records[need.slot].size;
    }
    int last_rank = 0;
    for (; last_rank < RANKS - 1 && bytes[last_rank] <= space; last_rank++)
        space -= bytes[last_rank];

    uint32_t kept = 0;
    for (uint32_t i = 0; i < delta->need_count; i++) {
        RecordNeed need = delta->needs[i];
        size_t size = records[need.slot].size;
        if (ranks[i] > last_rank || (ranks[i] == last_rank && size > space))
            continue;
        space -= ranks[i] == last_rank ? size : 0;
        delta->needs[kept++] = need;
        /* It is probably on its way, so others go first. But something new must be in every
         * snapshot until the baseline has it, or it would flicker; a shot is over before it could.
         */
        if (need.was_held || records[need.slot].is_shot)
            waiting_since[need.slot] = now;
    }
    delta->need_count = kept;
    delta->cut = true;
}

size_t delta_encoder_write(DeltaEncoder *encoder, RecordCache *cache, View view,
                           SnapshotHeader *header, uint8_t *bytes)
{
    const StoredSnapshot *baseline = delta_encoder_baseline(encoder, cache->tick);
    StoredSnapshot empty = {.tick = cache->tick};
    const StoredSnapshot *old = baseline ? baseline : &empty;
    const SlotWord *old_words = snapshot_history_items(&encoder->history, old);

    /* Removals get at most half of the space, which leaves enough for the client's own state. */
    uint8_t removals[PACKET_MAX_BYTES / 2];
    Delta delta;
    memset(&delta, 0, offsetof(Delta, words));
    delta.cache = cache;
    delta.view = view;
    delta.hidden = view.knows_campaign ? cache->stand_ins : cache->campaign_only;
    delta.baseline_tick = old->tick;
    delta.removals = stream_writer(removals, view.budget_bytes / 2);
    compare(&delta, cache, old_words, old_words + old->count);
    size_t space = view.budget_bytes - SNAPSHOT_HEADER_MAX_BYTES - delta.removals.at;
    if (delta.needed_bytes > space)
        choose(&delta, encoder->waiting_since, space);

    header->tick = (uint16_t)cache->tick;
    header->sequence = encoder->sequence++;
    header->baseline_ticks = (uint8_t)ticks_since(cache->tick, old->tick);
    header->chained = baseline && encoder->chaining;
    header->cut = delta.cut;
    header->removals = delta.removal_count;
    header->records = delta.need_count;
    Stream stream = stream_writer(bytes, view.budget_bytes);
    stream_snapshot_header(&stream, header);
    stream_bytes(&stream, removals, delta.removals.at);
    for (const RecordNeed *need = delta.needs; need < delta.needs + delta.need_count; need++) {
        Record *record = &cache->records[need->slot];
        stream_bytes(&stream, record->bytes, record->size);
        delta.words[need->word].held |= bit_of(need->slot);
        delta.words[need->word].owed &= ~bit_of(need->slot);
    }
    ASSERT(!stream.error);

    StoredSnapshot snapshot = {
        .tick = cache->tick, .count = delta.word_count, .sequence = header->sequence};
    snapshot_history_push(&encoder->history, snapshot, delta.words);
    return stream.at;
}
