/* The `play` behaviour, which plays as a person might. About ten times a second it records a
 * perception of the screen, and decides where to go and what to shoot from an older perception,
 * which gives it a reaction time. Between decisions it only follows its route and keeps its aim. */
#pragma once

#include "client/bots/ai/chooser.h"
#include "client/bots/ai/gunner.h"
#include "client/bots/ai/route.h"

enum { REACTION_DECISIONS = 2 };

typedef struct Teammate {
    Rng rng;
    PlayStyle style;
    Chooser chooser;
    Micros next_decision;
    Perception perceptions[REACTION_DECISIONS]; /* a ring */
    int oldest_perception;
    Gunner gunner;
    WalkRoute route;
    Point search_spot; /* where it looks for enemies when it sees none */
    Micros search_ends;
    Micros lapse_ends;
} Teammate;

void teammate_init(Teammate *teammate, uint64_t seed, PlayStyle style);
Controls teammate_think(Teammate *teammate, Client *client, Micros now);
