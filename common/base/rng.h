/* A seeded random number generator (SplitMix64) that gives the same numbers on every machine. It
 * is predictable, so it must not be used for secrets.
 *
 * C leaves the order of evaluation of arguments and initialisers open, and compilers differ.
 * Draw only one number in each statement, or two builds may compute different worlds. */
#pragma once

#include "common/base/base.h"

/* Any value is a valid seed: `Rng rng = {seed}`. */
typedef struct Rng {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t z = rng->state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

/* From `low` to `high`, both included. */
static inline int32_t rng_between(Rng *rng, int32_t low, int32_t high)
{
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)((rng_next(rng) >> 32) * span >> 32));
}

static inline bool rng_percent(Rng *rng, int32_t percent)
{
    return rng_between(rng, 0, 99) < percent;
}

/* From 0 up to 1. For clients and tests; the simulation keeps to integers. */
static inline double rng_fraction(Rng *rng)
{
    return (double)(rng_next(rng) >> 11) / (double)(UINT64_C(1) << 53);
}
