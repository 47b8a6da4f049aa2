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
    FIRST_HISTORY_ITEMS = 4096,
};

/* One entity in the view, as one snapshot left it with the client. */
typedef struct Held {
    uint16_t index;
    uint16_t version; /* 0 if it has not fitted into a snapshot yet */
    uint16_t current; /* the last tick at which the client was not behind on it */
} Held;

/* The difference between the baseline and the view, in the order of the slots. */
typedef struct Delta {
    uint32_t held_count, stale_count, removal_count;
    size_t stale_bytes;
    bool cut;
    Stream removals;
    uint32_t next_removal; /* removals are written as gaps from this index */
    Held held[SNAPSHOT_MAX_ENTITIES];
    uint16_t stale[SNAPSHOT_MAX_ENTITIES]; /* places in `held` that need a record */
} Delta;

void viewer_init(Viewer *viewer)
{
    *viewer = (Viewer){0};
    history_init(&viewer->history, sizeof(Held), FIRST_HISTORY_ITEMS);
}

void viewer_destroy(Viewer *viewer)
{
    history_destroy(&viewer->history);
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
    if (!viewer->acknowledged ||
        ticks_since(tick, viewer->baseline_tick) > SNAPSHOT_MAX_BASELINE_TICKS)
        return NULL;
    return history_find(&viewer->history, viewer->baseline_tick);
}

static Box view_box(Vec2 centre, Fixed margin)
{
    return box_around(centre, VIEW_HALF_WIDTH + margin, VIEW_HALF_HEIGHT + margin);
}

static void mark(Ledger *ledger, uint32_t index)
{
    ledger->marks[index / 64] |= UINT64_C(1) << index % 64;
}

static bool is_own(const Entry *entry, Outlook outlook)
{
    return outlook.own && entry->player == outlook.own->player;
}

static bool remove_slot(Delta *delta, uint32_t index)
{
    enum { LONGEST_GAP_BYTES = 3 };
    if (stream_left(&delta->removals) < LONGEST_GAP_BYTES) {
        delta->cut = true;
        return false;
    }
    uint32_t gap = index - delta->next_removal;
    stream_varint(&delta->removals, &gap, ENTITY_MAX_COUNT);
    delta->next_removal = index + 1;
    delta->removal_count++;
    return true;
}

static void compare_slot(Delta *delta, const Ledger *ledger, Held held, bool wanted)
{
    const Entry *entry = &ledger->entries[held.index];
    bool replaced = (held.version ^ entry->version) >> VERSION_COUNT_BITS;
    if (held.version && (!wanted || replaced)) {
        if (!remove_slot(delta, held.index)) {
            delta->held[delta->held_count++] = held;
            return;
        }
        held.version = 0;
    }
    if (!wanted)
        return;
    if (held.version == entry->version) {
        held.current = (uint16_t)ledger->tick;
    } else {
        delta->stale[delta->stale_count++] = (uint16_t)delta->held_count;
        delta->stale_bytes += entry->size;
    }
    delta->held[delta->held_count++] = held;
}

/* Marks put the slots in order without a sort, so the comparison is a merge. */
static void compare(Delta *delta, Ledger *ledger, Outlook outlook, const Held *old,
                    const Held *old_end, Tick old_tick)
{
    GridCursor near = grid_query(&ledger->grid, view_box(outlook.centre, ENTER_MARGIN));
    GRID_EACH (item, near)
        mark(ledger, item->handle.index);
    for (const Held *held = old; held != old_end; held++)
        mark(ledger, held->index);
    if (outlook.own)
        mark(ledger, entity_index(outlook.own->id));

    Box keep = view_box(outlook.centre, LEAVE_MARGIN);
    for (uint32_t word = 0; word * 64 < ledger->slots; word++) {
        for (uint64_t bits = ledger->marks[word]; bits; bits &= bits - 1) {
            uint32_t index = word * 64 + (uint32_t)__builtin_ctzll(bits);
            const Entry *entry = &ledger->entries[index];
            bool own = is_own(entry, outlook);
            bool wanted = entry->version && (own || box_holds(keep, entry->at));
            if (old != old_end && old->index == index)
                compare_slot(delta, ledger, *old++, wanted);
            else if (delta->held_count + (old_end - old) <
                     SNAPSHOT_MAX_ENTITIES - (own ? 0 : OWN_RESERVE))
                compare_slot(delta, ledger, (Held){(uint16_t)index, 0, (uint16_t)old_tick}, wanted);
        }
        ledger->marks[word] = 0;
    }
}

/* Lower goes first: the viewer's player, their shots, ends, which linger only briefly, and then the
 * near and the long-waiting. One tick of waiting is worth two tiles, so nothing on the screen waits
 * long behind nearer things. */
static uint8_t rank_of(const Ledger *ledger, Outlook outlook, Held held)
{
    const Entry *entry = &ledger->entries[held.index];
    if (is_own(entry, outlook))
        return held.index != entity_index(outlook.own->id);
    if (entry->ended)
        return 2;
    Vec2 offset = vec2_sub(entry->at, outlook.centre);
    int32_t tiles = MAX(abs(offset.x), abs(offset.y)) / FIXED_ONE;
    int32_t waited = (uint16_t)(ledger->tick - held.current);
    return (uint8_t)CLAMP(RANKS - 16 + tiles / 2 - waited, 3, RANKS - 1);
}

/* Keeps the best-ranked records that fit, still in the order of their slots. */
static void choose(Delta *delta, const Ledger *ledger, Outlook outlook, size_t room)
{
    uint8_t ranks[SNAPSHOT_MAX_ENTITIES];
    size_t bytes[RANKS] = {0};
    for (uint32_t i = 0; i < delta->stale_count; i++) {
        Held held = delta->held[delta->stale[i]];
        ranks[i] = rank_of(ledger, outlook, held);
        bytes[ranks[i]] += ledger->entries[held.index].size;
    }
    int last_rank = 0;
    for (; last_rank < RANKS - 1 && bytes[last_rank] <= room; last_rank++)
        room -= bytes[last_rank];

    uint32_t kept = 0;
    for (uint32_t i = 0; i < delta->stale_count; i++) {
        size_t size = ledger->entries[delta->held[delta->stale[i]].index].size;
        if (ranks[i] > last_rank || (ranks[i] == last_rank && size > room))
            continue;
        room -= ranks[i] == last_rank ? size : 0;
        delta->stale[kept++] = delta->stale[i];
    }
    delta->stale_count = kept;
    delta->cut = true;
}

size_t viewer_write(Viewer *viewer, Ledger *ledger, Outlook outlook, SnapshotHeader *header,
                    uint8_t *bytes)
{
    const Frame *baseline = viewer_baseline(viewer, ledger->tick);
    Frame empty = {.tick = ledger->tick};
    const Frame *old = baseline ? baseline : &empty;
    const Held *old_items = history_items(&viewer->history, old);

    /* Removals get at most half of the room, which leaves enough for the viewer's own state. */
    uint8_t removals[PACKET_MAX_BYTES / 2];
    Delta delta;
    memset(&delta, 0, offsetof(Delta, held));
    delta.removals = stream_writer(removals, outlook.budget_bytes / 2);
    compare(&delta, ledger, outlook, old_items, old_items + old->count, old->tick);
    size_t room = outlook.budget_bytes - SNAPSHOT_HEADER_MAX_BYTES - delta.removals.at;
    if (delta.stale_bytes > room)
        choose(&delta, ledger, outlook, room);

    header->tick = (uint16_t)ledger->tick;
    header->sequence = viewer->sequence++;
    header->baseline_ticks = (uint8_t)ticks_since(ledger->tick, old->tick);
    header->cut = delta.cut;
    header->removals = delta.removal_count;
    header->records = delta.stale_count;
    Stream stream = stream_writer(bytes, outlook.budget_bytes);
    stream_snapshot_header(&stream, header);
    stream_bytes(&stream, removals, delta.removals.at);
    for (uint32_t i = 0; i < delta.stale_count; i++) {
        Held *held = &delta.held[delta.stale[i]];
        Record *record = &ledger->records[held->index];
        stream_bytes(&stream, record->bytes, record->size);
        *held = (Held){held->index, record->version, (uint16_t)ledger->tick};
    }
    ASSERT(!stream.error);

    Frame frame = {.tick = ledger->tick, .count = delta.held_count, .sequence = header->sequence};
    history_push(&viewer->history, frame, delta.held);
    return stream.at;
}
