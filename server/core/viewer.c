#include "server/core/viewer.h"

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
    /* The head start of something fleeting that has been sent once, and may have been lost. */
    FLEETING_TICKS = 8,
    MAX_WORDS = ENTITY_MAX_COUNT / WORD_SLOTS + 1,
};

/* One word of a snapshot's two sets. A frame of the history lists those that are not empty. */
typedef struct Word {
    uint64_t held, owed;
    uint32_t first_slot;
} Word;

/* A slot that needs a record. */
typedef struct Need {
    uint16_t slot;
    uint16_t word; /* its place among the new snapshot's */
    bool was_held, was_owed;
} Need;

/* The difference between the baseline and the view, in the order of the slots. */
typedef struct Delta {
    const Ledger *ledger;
    Outlook outlook;
    Tick baseline_tick;
    int32_t places; /* for more entities than the baseline holds */
    uint32_t word_count, need_count, removal_count;
    size_t needed_bytes;
    bool cut;
    Stream removals;
    uint32_t next_removal; /* removals are written as gaps from this slot */
    Word words[MAX_WORDS];
    Need needs[SNAPSHOT_MAX_ENTITIES];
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
void viewer_init(Viewer *viewer, const Ledger *ledger)
{
    *viewer = (Viewer){.waiting_since = allocate(ledger->max_slots, sizeof(uint16_t))};
    history_init(&viewer->history, sizeof(Word), SNAPSHOT_RING * words_for(ledger->max_slots));
}

void viewer_destroy(Viewer *viewer)
{
    history_destroy(&viewer->history);
    free(viewer->waiting_since);
}

const Frame *viewer_acknowledge(Viewer *viewer, Tick tick)
{
    const Frame *frame = history_find(&viewer->history, tick);
    if (!frame || (viewer->acknowledged && tick == viewer->baseline_tick))
        return NULL;
    viewer->acknowledged = true;
    viewer->baseline_tick = tick;
    history_drop_before(&viewer->history, tick);
    return frame;
}

const Frame *viewer_baseline(const Viewer *viewer, Tick tick)
{
    if (!viewer->acknowledged)
        return NULL;
    const Frame *frame = viewer->chaining ? history_newest(&viewer->history)
                                          : history_find(&viewer->history, viewer->baseline_tick);
    return frame && ticks_since(tick, frame->tick) <= SNAPSHOT_MAX_BASELINE_TICKS ? frame : NULL;
}

static Box view_box(Vec2 centre, Fixed margin)
{
    return box_around(centre, VIEW_HALF_WIDTH + margin, VIEW_HALF_HEIGHT + margin);
}

static bool is_own(const Record *record, Outlook outlook)
{
    return outlook.own && record->player == outlook.own->player;
}

/* Of the slots that are held but are no longer near, those that the viewer keeps. */
static uint64_t lingering(const Delta *delta, Word old, uint64_t near)
{
    uint64_t kept = 0;
    BITS_EACH (bit, old.held & ~near) {
        const Record *record = &delta->ledger->records[old.first_slot + bit];
        if (record->seen == delta->ledger->tick &&
            (is_own(record, delta->outlook) ||
             box_holds(view_box(delta->outlook.centre, LEAVE_MARGIN), record->at)))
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

static void compare_word(Delta *delta, Word old, uint64_t near)
{
    const Ledger *ledger = delta->ledger;
    uint64_t in_view = near | lingering(delta, old, near);
    uint64_t current = in_view & old.held & ~old.owed;
    current &= ~changed_since(ledger->changed + old.first_slot, current, delta->baseline_tick);

    uint64_t gone = old.held & ~in_view;
    BITS_EACH (bit, in_view & ~current) {
        uint32_t slot = old.first_slot + (uint32_t)bit;
        const Record *record = &ledger->records[slot];
        if (old.held & bit_of(bit)) {
            /* A slot's last occupant goes even if the record of its new one does not fit. */
            gone |= tick_reached(delta->baseline_tick, record->born) ? 0 : bit_of(bit);
        } else if (delta->places > (is_own(record, delta->outlook) ? 0 : OWN_RESERVE)) {
            delta->places--;
        } else {
            continue;
        }
        delta->needs[delta->need_count++] = (Need){(uint16_t)slot, (uint16_t)delta->word_count,
                                                   old.held & bit_of(bit), old.owed & bit_of(bit)};
        delta->needed_bytes += record->size;
    }
    uint64_t held = old.held & ~write_removals(delta, old.first_slot, gone);
    delta->words[delta->word_count++] = (Word){held, (held | in_view) & ~current, old.first_slot};
}

static void compare(Delta *delta, Ledger *ledger, const Word *old, const Word *old_end)
{
    ledger_mark(ledger, view_box(delta->outlook.centre, ENTER_MARGIN));
    if (delta->outlook.own) {
        uint32_t slot = entity_index(delta->outlook.own->id);
        ledger->marks[slot / WORD_SLOTS] |= bit_of(slot);
    }
    delta->places = SNAPSHOT_MAX_ENTITIES;
    for (const Word *word = old;
         word != old_end && ledger->slots > SNAPSHOT_MAX_ENTITIES - OWN_RESERVE; word++)
        delta->places -= __builtin_popcountll(word->held);

    for (uint32_t first_slot = 0; first_slot < ledger->slots; first_slot += WORD_SLOTS) {
        uint64_t *near = &ledger->marks[first_slot / WORD_SLOTS];
        bool known = old != old_end && old->first_slot == first_slot;
        Word was = known ? *old++ : (Word){.first_slot = first_slot};
        if (*near | was.held)
            compare_word(delta, was, *near);
        *near = 0;
    }
}

/* Lower goes first: the viewer's player, their shots, what is fleeting and unsent, and then the
 * near and the long-waiting. One tick of waiting is worth two tiles, so nothing on the screen waits
 * long behind nearer things. */
static uint8_t rank_of(const Delta *delta, uint32_t slot, uint16_t waiting_since)
{
    const Record *record = &delta->ledger->records[slot];
    if (is_own(record, delta->outlook))
        return slot != entity_index(delta->outlook.own->id);
    Tick since = tick_expand(waiting_since, delta->ledger->tick);
    if (record->fleeting && (!tick_reached(since, delta->ledger->changed[slot])))
        return 2;
    Vec2 offset = vec2_sub(record->at, delta->outlook.centre);
    int32_t tiles = MAX(abs(offset.x), abs(offset.y)) / FIXED_ONE;
    int32_t waited =
        (uint16_t)(delta->ledger->tick - waiting_since) + record->fleeting * FLEETING_TICKS;
    return (uint8_t)CLAMP(RANKS - 16 + tiles / 2 - waited, 3, RANKS - 1);
}

/* Keeps the best-ranked needs that fit, still in the order of their slots. */
static void choose(Delta *delta, uint16_t *waiting_since, size_t room)
{
    const Record *records = delta->ledger->records;
    uint16_t now = (uint16_t)delta->ledger->tick;
    uint8_t ranks[SNAPSHOT_MAX_ENTITIES];
    size_t bytes[RANKS] = {0};
    for (uint32_t i = 0; i < delta->need_count; i++) {
        Need need = delta->needs[i];
        uint16_t *since = &waiting_since[need.slot], baseline = (uint16_t)delta->baseline_tick;
        if (!need.was_owed && (uint16_t)(now - *since) > (uint16_t)(now - baseline))
            *since = baseline;
        ranks[i] = rank_of(delta, need.slot, *since);
        bytes[ranks[i]] += records[need.slot].size;
    }
    int last_rank = 0;
    for (; last_rank < RANKS - 1 && bytes[last_rank] <= room; last_rank++)
        room -= bytes[last_rank];

    uint32_t kept = 0;
    for (uint32_t i = 0; i < delta->need_count; i++) {
        Need need = delta->needs[i];
        size_t size = records[need.slot].size;
        if (ranks[i] > last_rank || (ranks[i] == last_rank && size > room))
            continue;
        room -= ranks[i] == last_rank ? size : 0;
        delta->needs[kept++] = need;
        /* It is probably on its way, so others go first. But something new must be in every
         * snapshot until the baseline has it, or it would flicker; a shot is over before it could.
         */
        if (need.was_held || records[need.slot].flies)
            waiting_since[need.slot] = now;
    }
    delta->need_count = kept;
    delta->cut = true;
}

size_t viewer_write(Viewer *viewer, Ledger *ledger, Outlook outlook, SnapshotHeader *header,
                    uint8_t *bytes)
{
    const Frame *baseline = viewer_baseline(viewer, ledger->tick);
    Frame empty = {.tick = ledger->tick};
    const Frame *old = baseline ? baseline : &empty;
    const Word *old_words = history_items(&viewer->history, old);

    /* Removals get at most half of the room, which leaves enough for the viewer's own state. */
    uint8_t removals[PACKET_MAX_BYTES / 2];
    Delta delta;
    memset(&delta, 0, offsetof(Delta, words));
    delta.ledger = ledger;
    delta.outlook = outlook;
    delta.baseline_tick = old->tick;
    delta.removals = stream_writer(removals, outlook.budget_bytes / 2);
    compare(&delta, ledger, old_words, old_words + old->count);
    size_t room = outlook.budget_bytes - SNAPSHOT_HEADER_MAX_BYTES - delta.removals.at;
    if (delta.needed_bytes > room)
        choose(&delta, viewer->waiting_since, room);

    header->tick = (uint16_t)ledger->tick;
    header->sequence = viewer->sequence++;
    header->baseline_ticks = (uint8_t)ticks_since(ledger->tick, old->tick);
    header->chained = baseline && viewer->chaining;
    header->cut = delta.cut;
    header->removals = delta.removal_count;
    header->records = delta.need_count;
    Stream stream = stream_writer(bytes, outlook.budget_bytes);
    stream_snapshot_header(&stream, header);
    stream_bytes(&stream, removals, delta.removals.at);
    for (const Need *need = delta.needs; need < delta.needs + delta.need_count; need++) {
        Record *record = &ledger->records[need->slot];
        stream_bytes(&stream, record->bytes, record->size);
        delta.words[need->word].held |= bit_of(need->slot);
        delta.words[need->word].owed &= ~bit_of(need->slot);
    }
    ASSERT(!stream.error);

    Frame frame = {.tick = ledger->tick, .count = delta.word_count, .sequence = header->sequence};
    history_push(&viewer->history, frame, delta.words);
    return stream.at;
}
