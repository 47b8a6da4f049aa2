/* Remembers what a match's first room really held at each recent tick, to check clients against. */
#pragma once

#include "tests/support/match.h"

enum { WITNESS_TICKS = 512 };

typedef struct Moment {
    Tick tick;
    uint32_t slots;
    EntityState *states; /* by slot; an empty one has an id of UINT32_MAX */
} Moment;

typedef struct Witness {
    Moment moments[WITNESS_TICKS];
    /* Runs for each state that is new or changed; `old` is NULL for a new one. Optional. */
    void (*notice)(void *context, const EntityState *old, const EntityState *state);
    void *context;
} Witness;

/* Takes the match's `watch`. */
void witness_start(Witness *witness, Match *match);
void witness_destroy(Witness *witness);

/* By the low 16 bits of the tick, which are all that a client shares with the server. Both give
 * NULL for what is not known. */
const Moment *witness_moment(const Witness *witness, Tick tick);
const EntityState *witness_state(const Witness *witness, Tick tick, uint32_t id);

/* Equal for equal states, on the server or on a client. Never 0. */
uint64_t state_fingerprint(const EntityState *state);
