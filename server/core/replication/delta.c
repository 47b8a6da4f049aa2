#include "server/core/replication/delta.h"

#include "common/rules/view.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* The camera runs ahead of the server's player, and the scene is drawn behind it. */
    ENTER_MARGIN = 7 * FIXED_ONE / 2,
    /* Leaving takes a little more, so that something on the edge is not sent over and over. */
    LEAVE_MARGIN = ENTER_MARGIN + FIXED_ONE,
    RANKS = 128,
    /* The head start of something short-lived that has been sent once, and may have been lost. A
     * repeat gets twice that, since it has only this one chance. */
    SHORT_LIVED_TICKS = 8,
};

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

void delta_begin(Delta *delta, RecordCache *cache, View view, Tick since, int32_t places)
{
    memset(delta, 0, offsetof(Delta, removal_bytes));
    delta->cache = cache;
    delta->view = view;
    delta->since = since;
    delta->places = places;
    delta->hidden = view.knows_campaign ? cache->stand_ins : cache->campaign_only;
    delta->removals = stream_writer(delta->removal_bytes, view.budget_bytes / 2);
    record_cache_mark(cache, view_box(view.centre, ENTER_MARGIN));
    if (view.own)
        record_cache_mark_slot(cache, entity_index(view.own->id), true);
}

uint64_t delta_compare(Delta *delta, SlotWord old, uint64_t repeats)
{
    RecordCache *cache = delta->cache;
    uint64_t near = cache->marks[old.first_slot / WORD_SLOTS];
    cache->marks[old.first_slot / WORD_SLOTS] = 0;
    if (!(near | old.held | old.owed | repeats))
        return 0;
    uint64_t in_view = near | kept_in_view(delta, old, near);
    if (delta->hidden)
        in_view &= ~delta->hidden[old.first_slot / WORD_SLOTS];
    uint64_t current = in_view & old.held & ~old.owed;
    current &= delta->since == cache->last_tick
                   ? ~cache->fresh[old.first_slot / WORD_SLOTS]
                   : ~changed_since(cache->changed + old.first_slot, current, delta->since);

    uint64_t gone = (old.held | repeats) & ~in_view;
    BITS_EACH (bit, in_view & (~current | repeats)) {
        uint32_t slot = old.first_slot + (uint32_t)bit;
        const Record *record = &cache->records[slot];
        if (old.held & bit_of(bit)) {
            /* A slot's last occupant goes even if the record of its new one does not fit. */
            gone |= tick_reached(delta->since, record->born) ? 0 : bit_of(bit);
        } else if (delta->places > (is_own(record, delta->view) ? 0 : DELTA_OWN_PLACES)) {
            delta->places--;
        } else {
            continue;
        }
        if (delta->need_count == SNAPSHOT_MAX_ENTITIES)
            break;
        delta->needs[delta->need_count++] = (RecordNeed){
            (uint16_t)slot,         (uint16_t)delta->word_count, old.held & bit_of(bit),
            old.owed & bit_of(bit), current & bit_of(bit),       false};
        delta->needed_bytes += record->size;
    }
    uint64_t removed = write_removals(delta, old.first_slot, gone);
    uint64_t held = old.held & ~removed;
    delta->words[delta->word_count++] =
        (SlotWord){held, (held | in_view) & ~current, old.first_slot};
    return removed;
}

/* Lower goes first: the client's player, their shots, what is short-lived and unsent, and then the
 * near and the long-waiting. One tick of waiting is worth two tiles, so nothing on the screen waits
 * long behind nearer things. What an incremental snapshot owes is known not to have arrived. */
static uint8_t rank_of(const Delta *delta, RecordNeed need, uint16_t waiting_since,
                       bool is_incremental)
{
    uint32_t slot = need.slot;
    const Record *record = &delta->cache->records[slot];
    if (is_own(record, delta->view))
        return slot != entity_index(delta->view.own->id);
    Tick since = tick_expand(waiting_since, delta->cache->tick);
    bool is_unsent =
        !tick_reached(since, delta->cache->changed[slot]) || (is_incremental && need.was_owed);
    if (record->short_lived && is_unsent)
        return 2;
    Vec2 offset = vec2_sub(record->at, delta->view.centre);
    int32_t tiles = MAX(abs(offset.x), abs(offset.y)) / FIXED_ONE;
    int32_t waited = (uint16_t)(delta->cache->tick - waiting_since) +
                     record->short_lived * SHORT_LIVED_TICKS * (1 + need.is_repeat);
    return (uint8_t)CLAMP(RANKS - 16 + tiles / 2 - waited, 3, RANKS - 1);
}

/* Keeps the best-ranked needs that fit, still in the order of their slots. */
static void choose(Delta *delta, uint16_t *waiting_since, size_t space, bool is_incremental)
{
    const Record *records = delta->cache->records;
    uint16_t now = (uint16_t)delta->cache->tick;
    uint8_t ranks[SNAPSHOT_MAX_ENTITIES];
    size_t bytes[RANKS] = {0};
    for (uint32_t i = 0; i < delta->need_count; i++) {
        RecordNeed need = delta->needs[i];
        uint16_t *since = &waiting_since[need.slot], baseline = (uint16_t)delta->since;
        if (!need.was_owed && (uint16_t)(now - *since) > (uint16_t)(now - baseline))
            *since = baseline;
        ranks[i] = rank_of(delta, need, *since, is_incremental);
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

size_t delta_write(Delta *delta, uint16_t *waiting_since, SnapshotHeader *header, uint8_t *bytes)
{
    size_t space = delta->view.budget_bytes - SNAPSHOT_HEADER_MAX_BYTES - delta->removals.at;
    if (delta->needed_bytes > space)
        choose(delta, waiting_since, space, header->incremental);

    header->tick = (uint16_t)delta->cache->tick;
    header->cut = delta->cut;
    header->removals = delta->removal_count;
    header->records = delta->need_count;
    Stream stream = stream_writer(bytes, delta->view.budget_bytes);
    stream_snapshot_header(&stream, header);
    stream_bytes(&stream, delta->removal_bytes, delta->removals.at);
    for (const RecordNeed *need = delta->needs; need < delta->needs + delta->need_count; need++) {
        Record *record = &delta->cache->records[need->slot];
        if (need->amends)
            write_amendment(&stream, record->bytes, record->size);
        else
            stream_bytes(&stream, record->bytes, record->size);
        delta->words[need->word].held |= bit_of(need->slot);
        delta->words[need->word].owed &= ~bit_of(need->slot);
    }
    ASSERT(!stream.error);
    return stream.at;
}
