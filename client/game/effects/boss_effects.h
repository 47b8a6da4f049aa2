/* The effects of a boss's entrance, phases and death. The first and the last take seconds, so they
 * keep state and add their particles as they go. sound/effect.c follows the same times. */
#pragma once

#include "client/game/effects/pools.h"

enum {
    BOSS_LANDS_MS = 1500,  /* into its entrance */
    BOSS_BURSTS_MS = 2400, /* after its death */
};

/* What is left of a boss from its death until it bursts. */
typedef struct BossWreck {
    int kind; /* 0 if there is none */
    uint32_t id;
    int phase;
    Point at;
    Micros died_at, next_blast;
} BossWreck;

typedef struct BossEffects {
    BossWreck wreck;
    Point landing;
    Micros lands_at; /* or 0 */
} BossEffects;

void boss_effects_on_event(BossEffects *boss, EffectPools *pools, const Event *event, Micros now);
void boss_effects_advance(BossEffects *boss, EffectPools *pools, Micros now);
