/* The difference between what a client holds and what is in its view, as one snapshot.
 *
 * What a client holds is two sets of entity slots: those that it has, and those for which the
 * server still owes it a record. Against them, a snapshot is
 *
 *   removals = held, and not in view
 *   records  = in view, and (not held, or owed, or changed since)
 *
 * So entering the view, leaving it, loss and records that did not fit need no cases of their own.
 * The two encoders differ only in where those sets come from: resend_encoder.h and
 * baseline_encoder.h. */
#pragma once

#include "common/base/transport.h"
#include "protocol/snapshot.h"
#include "server/core/replication/record_cache.h"

/* A client's last places for entities are kept for its own player and shots. */
enum { DELTA_OWN_PLACES = 64 };

typedef struct View {
    Vec2 centre;
    const EntityState *own; /* the client's player, or NULL */
    size_t budget_bytes;
    bool knows_campaign;
} View;

/* One word of the two sets. */
typedef struct SlotWord {
    uint64_t held, owed;
    uint32_t first_slot;
} SlotWord;

/* A slot that needs a record. */
typedef struct RecordNeed {
    uint16_t slot;
    uint16_t word; /* its place in `words` */
    bool was_held, was_owed, is_repeat;
    bool amends; /* an encoder sets this if the client is known to have the motion */
} RecordNeed;

/* Everything in it is in the order of the slots. */
typedef struct Delta {
    RecordCache *cache;
    View view;
    Tick since;
    const uint64_t *hidden; /* a set of slots that this client must not be sent, or NULL */
    int32_t places;         /* for more entities than the client holds */
    uint32_t word_count, need_count, removal_count;
    size_t needed_bytes;
    bool cut;
    Stream removals;
    uint32_t next_removal; /* removals are written as gaps from this slot */

    /* Removals get at most half of the space, which leaves enough for the client's own state. */
    uint8_t removal_bytes[PACKET_MAX_BYTES / 2];
    SlotWord words[MOST_WORDS]; /* the sets once the client has applied it */
    RecordNeed needs[SNAPSHOT_MAX_ENTITIES];
} Delta;

/* Loops over the places of a word's set bits, lowest first. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is being declared */
#define BITS_EACH(bit, bits)                                                \
    for (uint64_t bit##_left = (bits), bit;                                 \
         bit##_left && (bit = (uint64_t)__builtin_ctzll(bit##_left), true); \
         bit##_left &= bit##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline uint64_t bit_of(uint64_t slot)
{
    return UINT64_C(1) << slot % WORD_SLOTS;
}

/* `since` is the tick as of which the client holds what it does. It may hold `places` more. */
void delta_begin(Delta *delta, RecordCache *cache, View view, Tick since, int32_t places);

/* Call it in order for each word of the cache's slots that is marked or not empty. A slot in
 * `repeats` gets its record or its removal even if the client should have that already. It adds a
 * word to `words` unless all is empty, and gives the slots that it has removed. */
uint64_t delta_compare(Delta *delta, SlotWord old, uint64_t repeats);

/* Writes the snapshot and gives its size. `needs` is then the records that it holds.
 * `waiting_since` is the client's own, with a tick for each slot, and matters only in overflow. */
size_t delta_write(Delta *delta, uint16_t *waiting_since, SnapshotHeader *header, uint8_t *bytes);
