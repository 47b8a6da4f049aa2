#include "server/core/replication/resend_encoder.h"

#include "protocol/input.h"

#include <stdlib.h>

enum {
    /* An acknowledgement has only a sequence's low byte, which must not come round again. */
    MOST_UNACKNOWLEDGED = 200,
    /* A client that has missed some removals holds more than the server thinks. */
    SPARE_PLACES = 256,
};

void resend_encoder_init(ResendEncoder *encoder, const RecordCache *cache)
{
    *encoder = (ResendEncoder){
        .words = allocate(words_for(cache->max_slots), sizeof(ResendWord)),
        .mentions = allocate(cache->max_slots, sizeof(SlotMention)),
        .waiting_since = allocate(cache->max_slots, sizeof(uint16_t)),
    };
}

void resend_encoder_destroy(ResendEncoder *encoder)
{
    free(encoder->words);
    free(encoder->mentions);
    free(encoder->waiting_since);
}

/* Settles the snapshots up to `newest`. Bit n of `arrived` is for the one n before it, and any that
 * are older count as lost. The client may hold anything in a slot whose every copy was lost,
 * so that slot is owed either a record or a removal. */
static bool settle(ResendEncoder *encoder, const RecordCache *cache, uint32_t newest,
                   uint64_t arrived)
{
    uint32_t count = newest + 1 - encoder->settled;
    encoder->settled = newest + 1;
    if ((uint32_t)__builtin_ctzll(~arrived) >= count)
        return false;
    for (uint32_t slot = 0; slot < cache->slots; slot++) {
        SlotMention mention = encoder->mentions[slot];
        uint16_t age = (uint16_t)(newest - mention.last);
        if (age < count && mention.copies &&
            (age > MISSING_BITS || !(arrived >> age & mention.copies))) {
            encoder->busy_words[slot / WORD_SLOTS / WORD_SLOTS] |= bit_of(slot / WORD_SLOTS);
            encoder->held_count += !(encoder->words[slot / WORD_SLOTS].held & bit_of(slot));
            encoder->words[slot / WORD_SLOTS].held |= bit_of(slot);
            encoder->words[slot / WORD_SLOTS].owed |= bit_of(slot);
        }
    }
    return true;
}

Receipt resend_encoder_acknowledge(ResendEncoder *encoder, const RecordCache *cache,
                                   uint8_t sequence, uint32_t missing)
{
    uint32_t later = (uint8_t)(encoder->sent - 1 - sequence);
    if (later >= resend_encoder_unacknowledged(encoder))
        return RECEIPT_STALE;
    uint32_t newest = encoder->sent - 1 - later;
    uint64_t arrived = (uint64_t)~missing << 1 | 1;
    /* The first few may only have come before the welcome. */
    uint32_t samples = encoder->settled > 0 ? MIN(newest - encoder->settled, MISSING_BITS) + 1 : 0;
    for (uint32_t age = samples, lost = 0; age-- > 0;) {
        if (arrived >> age & 1)
            redundancy_note_arrival(&encoder->redundancy, lost);
        lost = arrived >> age & 1 ? 0 : lost + 1;
    }
    return settle(encoder, cache, newest, arrived) ? RECEIPT_OF_LOSS : RECEIPT_CLEAN;
}

void resend_encoder_plan(ResendEncoder *encoder, bool is_congested, bool is_long)
{
    encoder->repeats = is_congested ? 0 : redundancy_take(&encoder->redundancy);
    encoder->end_repeats = encoder->repeats + (is_long && !is_congested);
}

/* A minor record is repeated only once, unless the client's predictions wait for it. */
static uint64_t slots_to_repeat(const ResendEncoder *encoder, const RecordCache *cache,
                                uint32_t word)
{
    const uint64_t *news = encoder->words[word].news;
    uint64_t ended = cache->ended[word], slots = 0;
    for (uint32_t i = 0; i < encoder->end_repeats; i++)
        slots |= news[i] & (i >= encoder->repeats ? ended
                            : i > 0               ? ~cache->minor[word]
                                                  : UINT64_MAX);
    for (uint32_t i = 1; encoder->repeats > 1 && i < MOST_END_REPEATS; i++)
        slots |= news[i] & encoder->words[word].own & cache->minor[word];
    return slots;
}

static void note_mention(ResendEncoder *encoder, uint32_t slot, bool is_repeat, bool amends)
{
    SlotMention *mention = &encoder->mentions[slot];
    uint16_t age = (uint16_t)(encoder->sent - mention->last);
    bool keeps_older = is_repeat && age <= MOST_END_REPEATS;
    *mention = (SlotMention){(uint16_t)encoder->sent,
                             (uint8_t)(keeps_older ? mention->copies << age | 1 : 1), amends};
}

/* Gives whether the word is still in use. */
static bool compare_word(ResendEncoder *encoder, Delta *delta, uint32_t i)
{
    ResendWord *word = &encoder->words[i];
    uint32_t words_before = delta->word_count;
    uint64_t removed = delta_compare(delta, (SlotWord){word->held, word->owed, i * WORD_SLOTS},
                                     slots_to_repeat(encoder, delta->cache, i));
    BITS_EACH (bit, removed)
        note_mention(encoder, i * WORD_SLOTS + (uint32_t)bit, !(word->held & bit_of(bit)), false);
    uint64_t older = 0;
    for (uint32_t age = MOST_END_REPEATS - 1; age > 0; age--)
        older |= word->news[age] = word->news[age - 1];
    /* What has ended is not drawn, however late its removal. */
    word->news[0] = removed & word->held & ~delta->cache->ended[i];
    return older || delta->word_count > words_before;
}

/* In a large room, few of a client's words hold anything, and each of those is a cache miss. */
static void compare(ResendEncoder *encoder, Delta *delta)
{
    uint32_t words = words_for(delta->cache->slots);
    for (uint32_t first = 0; first < words; first += WORD_SLOTS) {
        uint64_t *busy = &encoder->busy_words[first / WORD_SLOTS];
        uint64_t wanted = *busy | delta->cache->marked_words[first / WORD_SLOTS];
        wanted &= words - first < WORD_SLOTS ? bit_of(words - first) - 1 : UINT64_MAX;
        *busy = 0;
        BITS_EACH (bit, wanted)
            *busy |= (uint64_t)compare_word(encoder, delta, first + (uint32_t)bit) << bit;
    }
}

/* The client has the motion once a whole record of it is settled and has not become owed. */
static bool has_motion(const ResendEncoder *encoder, const Delta *delta, const RecordNeed *need)
{
    SlotMention mention = encoder->mentions[need->slot];
    uint16_t age = (uint16_t)(encoder->sent - mention.last);
    return need->was_held && !need->was_owed &&
           tick_reached(delta->since, delta->cache->records[need->slot].moved) &&
           (mention.amends || age > resend_encoder_unacknowledged(encoder));
}

/* What has only come into the view is still off the screen when a resend comes. */
static bool is_news(const Delta *delta, const RecordNeed *need)
{
    return !need->is_repeat && (need->was_held || need->was_owed ||
                                !tick_reached(delta->since, delta->cache->changed[need->slot]));
}

size_t resend_encoder_write(ResendEncoder *encoder, RecordCache *cache, View view,
                            SnapshotHeader *header, uint8_t *bytes)
{
    if (resend_encoder_unacknowledged(encoder) == MOST_UNACKNOWLEDGED)
        settle(encoder, cache, encoder->settled + MOST_UNACKNOWLEDGED / 2, 0);
    Delta delta;
    delta_begin(&delta, cache, view, encoder->sent > 0 ? encoder->last_tick : cache->tick,
                SNAPSHOT_MAX_ENTITIES - SPARE_PLACES - encoder->held_count);
    compare(encoder, &delta);
    for (const RecordNeed *need = delta.needs; need < delta.needs + delta.need_count; need++)
        prefetch(&encoder->mentions[need->slot], sizeof(SlotMention));
    for (RecordNeed *need = delta.needs; need < delta.needs + delta.need_count; need++)
        need->amends = has_motion(encoder, &delta, need);
    header->incremental = true;
    size_t size = delta_write(&delta, encoder->waiting_since, header, bytes);

    for (const RecordNeed *need = delta.needs; need < delta.needs + delta.need_count; need++) {
        note_mention(encoder, need->slot, need->is_repeat, need->amends);
        ResendWord *word = &encoder->words[need->slot / WORD_SLOTS];
        uint64_t bit = bit_of(need->slot);
        bool is_own = view.own && cache->records[need->slot].player == view.own->player;
        word->own = is_own ? word->own | bit : word->own & ~bit;
        word->news[0] |= is_news(&delta, need) ? bit : 0;
    }
    for (const SlotWord *word = delta.words; word < delta.words + delta.word_count; word++) {
        uint64_t was_held = encoder->words[word->first_slot / WORD_SLOTS].held;
        BITS_EACH (bit, was_held ^ word->held)
            encoder->held_count += was_held & bit_of(bit) ? -1 : 1;
        encoder->words[word->first_slot / WORD_SLOTS].held = word->held;
        encoder->words[word->first_slot / WORD_SLOTS].owed = word->owed;
    }
    encoder->last_tick = cache->tick;
    encoder->sent++;
    return size;
}

void resend_encoder_prefetch(const ResendEncoder *encoder, const RecordCache *cache)
{
    enum { MOST_BYTES = 1024 };
    for (uint32_t first = 0; first < words_for(cache->slots); first += WORD_SLOTS)
        BITS_EACH (bit, encoder->busy_words[first / WORD_SLOTS])
            prefetch(&encoder->words[first + bit], sizeof(ResendWord));
    if (cache->slots * sizeof(SlotMention) <= MOST_BYTES)
        prefetch(encoder->mentions, cache->slots * sizeof(SlotMention));
}
