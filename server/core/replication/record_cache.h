/* A room's entities made ready for its viewers, once for each snapshot: every record is encoded
 * once per change, and indexed by place. */
#pragma once

#include "protocol/snapshot.h"
#include "server/sim/world/world.h"

/* A set of slots is a bit for each, in words of this many. */
enum { WORD_SLOTS = 64 };

typedef struct Record {
    uint32_t generation, revision; /* of the entity, when it was encoded */
    Tick born, seen;               /* the first and the last update that found it */
    Vec2 at;
    uint16_t player;
    bool flies;
    bool fleeting; /* a state that is about to be replaced for good */
    uint8_t size;
    uint8_t bytes[RECORD_MAX_BYTES];
} Record;

typedef struct RecordCache {
    Tick tick;
    uint32_t slots, max_slots; /* no index from `slots` up has ever been used */
    Record *records;
    Tick *changed; /* when each was last encoded; apart, because every viewer reads it */
    Grid grid;
    uint64_t *marks; /* a set for a viewer to use and leave empty */
} RecordCache;

void record_cache_init(RecordCache *cache, const World *world);
void record_cache_destroy(RecordCache *cache);
void record_cache_update(RecordCache *cache, const World *world);

/* Adds to the marks all that is in the box. */
void record_cache_mark(RecordCache *cache, Box box);

static inline uint32_t words_for(uint32_t slots)
{
    return (slots + WORD_SLOTS - 1) / WORD_SLOTS;
}
