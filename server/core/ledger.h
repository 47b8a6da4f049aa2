/* A room's entities made ready for its viewers, once for each snapshot: every record is encoded
 * once per change, and indexed by place. */
#pragma once

#include "protocol/snapshot.h"
#include "server/sim/world.h"

/* A version is the id's generation over a count of changes. It is never 0. */
enum { VERSION_COUNT_BITS = 16 - ENTITY_GENERATION_BITS };

/* What every viewer reads, kept small and apart from the bytes, which few do. */
typedef struct Entry {
    Vec2 at;
    uint16_t version; /* 0 for an empty slot */
    uint16_t player;
    uint8_t size;
    bool ended;
} Entry;

typedef struct Record {
    uint32_t generation, revision; /* of the entity, when it was encoded */
    uint16_t version;
    uint8_t size;
    uint8_t bytes[RECORD_MAX_BYTES];
} Record;

typedef struct Ledger {
    Tick tick;
    uint32_t slots; /* no higher index has ever been used */
    Entry *entries;
    Record *records;
    Grid grid;
    uint64_t *marks; /* a bit for each slot, for a viewer to use and leave clear */
} Ledger;

void ledger_init(Ledger *ledger, const World *world);
void ledger_destroy(Ledger *ledger);
void ledger_update(Ledger *ledger, const World *world);
