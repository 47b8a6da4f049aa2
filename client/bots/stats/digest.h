/* A tally that is finished, with each histogram boiled down to a few numbers. */
#pragma once

#include "client/bots/stats/tally.h"

typedef struct Spread {
    uint64_t count;
    Micros sum, p50, p95, p99, max;
} Spread;

typedef struct Digest {
    Counts counts;
    Spread times[TIME_KINDS];
} Digest;

Digest digest_of(const Tally *tally);

/* Percentiles cannot be added, so each becomes the worse of the two, which never flatters. */
void digest_merge(Digest *digest, const Digest *from);

/* Whether the bots ran so late that the times are theirs as much as the server's: more than one
 * slice in a hundred was over a frame late. */
bool digest_is_saturated(const Digest *digest);
