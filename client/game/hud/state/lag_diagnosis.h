/* Decides from the last five seconds of measurements whether lag comes from the server, the
 * network or this computer, and words the answer for the player. */
#pragma once

#include "client/game/hud/state/net_history.h"

typedef enum LagCause {
    LAG_NONE,
    LAG_SERVER,
    LAG_NETWORK,
    LAG_FRAMES,
    LAG_UNKNOWN, /* a silence shows its cause only when it ends */
} LagCause;

/* A player notices lag beyond these thresholds. */
enum {
    DIAGNOSIS_SLOTS = 5 * SLOTS_PER_SECOND,
    BAD_GAP_MS = 250,
    BAD_TICK_MS = 1000 / TICK_HZ,
    BAD_ROUND_TRIP_MS = 150,
    BAD_LOSS_PERCENT = 3,
    BAD_FRAME_MS = 50,
};

typedef struct LagDiagnosis {
    LagCause cause;
    char text[80];
} LagDiagnosis;

LagDiagnosis lag_diagnosis_of(const NetHistory *history);
