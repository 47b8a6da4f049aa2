/* A digest summarises a finished tally, with each histogram reduced to a few percentiles. It is
 * small enough to keep one for every second of a run. */
#pragma once

#include "client/bots/stats/tally.h"

typedef struct Distribution {
    uint64_t count;
    Micros sum, p50, p95, p99, max;
} Distribution;

typedef struct Digest {
    Counters counts;
    Distribution times[TIME_KINDS];
} Digest;

Digest digest_of(const Tally *tally);

/* Percentiles cannot be added, so each becomes the worse of the two and errs upward. */
void digest_merge(Digest *digest, const Digest *from);

/* Whether the generator was too overloaded for its times to describe the server: more than one
 * slice in a hundred ran over a frame late. */
bool digest_is_saturated(const Digest *digest);
