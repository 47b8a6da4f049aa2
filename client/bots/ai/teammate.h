/* The `play` behaviour. Ten times a second it glances at the screen, and decides where to go and
 * what to shoot from the glance that it took a reaction time ago. Between those thoughts it only
 * follows the route and keeps its aim. */
#pragma once

#include "client/bots/ai/gunner.h"
#include "client/bots/ai/route.h"

enum { REACTION_THOUGHTS = 2 };

typedef struct Teammate {
    Rng rng;
    Micros next_thought;
    Perception perceptions[REACTION_THOUGHTS]; /* a ring */
    int oldest_perception;
    Gunner gunner;
    Route route;
    Point search_spot; /* where it looks for enemies when it sees none */
    Micros search_ends;
} Teammate;

void teammate_init(Teammate *teammate, uint64_t seed);
Controls teammate_think(Teammate *teammate, Client *client, Micros now);
