/* The record cache holds a room's entities in the form in which snapshots carry them. A record is
 * encoded once for each change, however many clients see it, and is indexed by its place. The cache
 * is brought up to date once for each snapshot, and every client's delta encoder copies from it. */
#pragma once

#include "common/base/grid.h"
#include "protocol/snapshot.h"
#include "server/sim/sim.h"

/* A set of slots is a bit for each, in words of this many. */
enum { WORD_SLOTS = 64, MOST_WORDS = ENTITY_MAX_COUNT / WORD_SLOTS + 1 };
/* A summary is a set of such words. */
enum { SUMMARY_WORDS = MOST_WORDS / WORD_SLOTS };

typedef struct Record {
    uint32_t generation, revision; /* of the entity, when it was encoded */
    Tick born, seen;               /* the first and the last update that found it */
    Tick moved;                    /* the update that found its present motion */
    Vec2 at;
    uint16_t player;
    bool is_shot, is_player;
    bool short_lived; /* this state will soon be replaced, and must be seen before then */
    uint8_t size;
    uint8_t bytes[RECORD_MAX_BYTES];
} Record;

typedef struct RecordCache {
    Tick tick;
    uint32_t updates;          /* without the extra ones */
    bool is_extra;             /* this update is between the usual two, for 60 snapshots a second */
    int32_t ticks_apart;       /* from the update before */
    uint32_t slots, max_slots; /* no index from `slots` up has ever been used */
    Record *records;
    Tick *changed;   /* when each was last encoded; apart, because every delta encoder reads it */
    Motion *motions; /* as they were encoded */
    uint64_t *fresh; /* the set of those that this update changed */
    Tick last_tick;  /* of the update before */
    /* A view is found by testing every place in a small room, and through the grid in a large one.
     */
    Fixed *xs, *ys;
    Grid grid;
    uint64_t *marks;                      /* a set for a delta encoder to use and leave empty */
    uint64_t marked_words[SUMMARY_WORDS]; /* those of its words that may not be empty */
    uint64_t *ended;                      /* the set of the records that have an end */
    /* Of those without which nothing is drawn in a wrong place: new shots, and unchanged motions.
     */
    uint64_t *minor;
    /* These sets are NULL until the room has played the campaign. */
    uint64_t *campaign_only; /* of kinds that a version 1 client does not know */
    uint64_t *stand_ins;     /* which only such a client is sent */
    uint64_t *everywhere;    /* in every view, wherever they are */
} RecordCache;

void record_cache_init(RecordCache *cache, const World *world);
void record_cache_destroy(RecordCache *cache);
void record_cache_update(RecordCache *cache, const World *world, bool is_extra);

/* Call it when the world's game has changed, before the next update. */
void record_cache_fit_game(RecordCache *cache, const World *world);

/* Adds to the marks all that is in the box, and all that is in every view. */
void record_cache_mark(RecordCache *cache, Box box);

static inline void record_cache_mark_slot(RecordCache *cache, uint32_t slot, bool is_marked)
{
    uint32_t word = slot / WORD_SLOTS;
    cache->marks[word] |= (uint64_t)is_marked << slot % WORD_SLOTS;
    cache->marked_words[word / WORD_SLOTS] |= (uint64_t)is_marked << word % WORD_SLOTS;
}

static inline uint32_t words_for(uint32_t slots)
{
    return (slots + WORD_SLOTS - 1) / WORD_SLOTS;
}
