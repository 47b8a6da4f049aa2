/* Plays campaign runs with bots, through the real server and clients on a fake clock. */
#pragma once

#include "client/bots/ai/skill.h"
#include "common/campaign/status.h"
#include "common/rules/drawn/drawn_map.h"

typedef struct RunDesc {
    Rules rules;
    const DrawnMap *map; /* or NULL; its rules win */
    int32_t players, frames_per_second;
    PlayStyle style;
    bool idle;     /* the players do nothing */
    bool one_wave; /* stop when the first wave is cleared or outlasted */
} RunDesc;

typedef struct RunOutcome {
    bool ended, won;
    double seconds;
    uint32_t waves_cleared, first_wave;
    uint32_t harm[CAMPAIGN_WAVES + 1]; /* that the team took in each wave */
    uint32_t ticks[CAMPAIGN_WAVES + 1];
} RunOutcome;

RunOutcome run_play(const RunDesc *desc, uint64_t seed);

/* Plays the seeds from 1 to `seeds`, on several threads. Free the result. */
RunOutcome *runs_play(const RunDesc *desc, int32_t seeds, int32_t threads);
