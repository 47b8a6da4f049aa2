/* Incremental snapshots, for a client with CAPABILITY_RESEND.
 *
 * The server assumes that each snapshot arrives, and the client applies each to whatever it has. So
 * a record goes once, however long the round trip. The server remembers which snapshot last
 * mentioned each slot. When an acknowledgement shows that one was lost, its slots are owed again,
 * and what goes is their present state. On a lossy link, what is new is also repeated in the next
 * few snapshots (protocol/redundancy.h). */
#pragma once

#include "protocol/redundancy.h"
#include "server/core/replication/delta.h"

/* An end is repeated more than the rest, since it matters only for a moment. */
enum { MOST_END_REPEATS = MOST_REPEATS + 1 };

typedef struct ResendWord {
    uint64_t held, owed;
    uint64_t own; /* the slots whose last record was of the client's own player or shots */
    uint64_t news[MOST_END_REPEATS]; /* in each of the last snapshots, without their repeats */
} ResendWord;

/* Where a slot's present record, or its removal, has been sent. */
typedef struct SlotMention {
    uint16_t last;  /* the low bits of a snapshot's number */
    uint8_t copies; /* bit n is set if the snapshot n before that one had it too */
    bool amends;    /* the last was an amendment */
} SlotMention;

typedef struct ResendEncoder {
    ResendWord *words;
    SlotMention *mentions;
    uint16_t *waiting_since; /* as in delta_write */
    uint32_t sent, settled;  /* snapshots; the fate of those before `settled` is known */
    int32_t held_count;
    Tick last_tick;
    Redundancy redundancy;
    uint32_t repeats, end_repeats;      /* that the next snapshot makes */
    uint64_t busy_words[SUMMARY_WORDS]; /* those that may not be empty */
} ResendEncoder;

void resend_encoder_init(ResendEncoder *encoder, const RecordCache *cache);
void resend_encoder_destroy(ResendEncoder *encoder);

typedef enum Receipt { RECEIPT_STALE, RECEIPT_CLEAN, RECEIPT_OF_LOSS } Receipt;

/* Takes an input's `sequence` and `missing`. */
Receipt resend_encoder_acknowledge(ResendEncoder *encoder, const RecordCache *cache,
                                   uint8_t sequence, uint32_t missing);

static inline uint32_t resend_encoder_unacknowledged(const ResendEncoder *encoder)
{
    return encoder->sent - encoder->settled;
}

/* Call it before each write. A link that is full gets no repeats, and on one that is long a resend
 * would come too late for an end. */
void resend_encoder_plan(ResendEncoder *encoder, bool is_congested, bool is_long);

/* Writes a snapshot and gives its size. `header` comes with its private fields filled in. */
size_t resend_encoder_write(ResendEncoder *encoder, RecordCache *cache, View view,
                            SnapshotHeader *header, uint8_t *bytes);

void resend_encoder_prefetch(const ResendEncoder *encoder, const RecordCache *cache);
