/* A brain decides what a bot does with its controls, by one of several behaviours. It knows only
 * what its client knows, and has no socket or clock of its own, so tests can run it over a
 * simulated link. */
#pragma once

#include "client/bots/ai/skill.h"
#include "client/core/client.h"

typedef enum Behavior {
    BEHAVIOR_PLAY,  /* a decent team-mate: teammate.h */
    BEHAVIOR_BENCH, /* the reference workload: bench.h */
    BEHAVIOR_IDLE,  /* stands still */
    BEHAVIOR_CHURN, /* acts as bench does, while bot.c makes it leave and join again */
} Behavior;

/* Ends with NULL, for an option. */
extern const char *const behavior_names[];

/* Whether the behaviour ignores entities, so that its client can be made `blind`. */
bool behavior_is_blind(Behavior behavior);

typedef struct Brain Brain;

/* The same seed and the same game give the same controls. Give a group consecutive seeds: that
 * spreads their actions evenly in time. */
Brain *brain_create(Behavior behavior, uint64_t seed);
/* The same for BEHAVIOR_PLAY, which otherwise plays with average skill. */
Brain *brain_create_player(PlayStyle style, uint64_t seed);
void brain_destroy(Brain *brain);

/* Call it before each client_update, 60 times a second, whatever the client's phase. */
Controls brain_think(Brain *brain, Client *client, Micros now);
