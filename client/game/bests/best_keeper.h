/* Loads the personal bests, and records each run that the player finishes. It never replaces stored
 * bests that it could not read. */
#pragma once

#include "client/core/session/room_state.h"
#include "client/game/bests/bests.h"
#include "client/game/platform/platform.h"

typedef enum RunCredit {
    CREDIT_PENDING, /* the run is not over */
    CREDIT_WATCHED,
    CREDIT_PRACTICE, /* it skipped waves, or nobody could be hurt */
    CREDIT_DRAWN_MAP,
    CREDIT_LATE, /* the player missed more than half of it */
    CREDIT_COUNTED,
    CREDIT_NEW_BEST,
} RunCredit;

typedef struct BestKeeper {
    Platform *platform;
    Bests bests;
    Problem problem;  /* a sentence on why they are not being saved, or empty */
    RunCredit credit; /* for the run whose results are up */
} BestKeeper;

void best_keeper_open(BestKeeper *keeper, Platform *platform);

/* Call it in each frame. `room` is NULL while the player is in none. */
void best_keeper_update(BestKeeper *keeper, const RoomState *room, uint32_t waves_missed);

/* A line for the results, which may be empty. */
Problem best_keeper_verdict(const BestKeeper *keeper, const CampaignStatus *run);

/* A sentence for a player who is about to start a run. */
Problem best_keeper_reminder(const BestKeeper *keeper, bool daily, CampaignDifficulty difficulty);
