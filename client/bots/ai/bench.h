/* The behaviour of the reference workload. Every half second a bot picks one of four directions
 * to hold, and fires a bolt at a random point within 10 units of itself on each axis. It keeps
 * to that schedule whatever the server does, so a slow server gets no less work. */
#pragma once

#include "client/core/client.h"
#include "common/base/rng.h"

typedef struct Bench {
    Rng rng;
    int32_t phase;      /* counts frames until a multiple of 30, when the schedule starts */
    Micros next_action; /* NEVER until then */
    Direction held;
} Bench;

void bench_init(Bench *bench, uint64_t seed);
Controls bench_think(Bench *bench, const Client *client, Micros now);
