/* The campaign's own state, which the modules in this folder share. */
#pragma once

#include "server/sim/world/combatants.h"

typedef struct Campaign {
    CampaignStatus status;
    uint64_t seed;         /* of the run */
    int32_t played_ticks;  /* with anyone present */
    int32_t stage_ticks;   /* the same, in this stage */
    int32_t awaited_ticks; /* as in team_is_beaten */
    int32_t wiped_ticks;   /* for which the whole team has been down */

    /* The present wave. */
    Rng wave_rng;
    int32_t least_team_size; /* for which it is made, whoever leaves */
    int32_t spawned;
    int32_t carried; /* enemies that the wave before left to it */
    Handle boss;
    bool boss_came;
} Campaign;

static inline Campaign *campaign_of(const World *world)
{
    return world->mode_state;
}

/* What a run draws from its seed. Each has its own sequence for each wave or act, so nothing that
 * the players do changes a later draw, and a daily run is the same for everyone. */
typedef enum Draw { DRAW_ARENA, DRAW_THEME, DRAW_WAVE, DRAW_OFFER } Draw;

static inline Rng campaign_rng(const World *world, Draw draw, uint32_t number)
{
    Rng mixer = {campaign_of(world)->seed ^ ((uint64_t)draw << 32 | number)};
    return (Rng){rng_next(&mixer)};
}
