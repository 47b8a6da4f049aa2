/* Whose fault the lag is, judged from the last five seconds. */
#pragma once

#include "client/game/hud/net_history.h"

typedef enum Culprit {
    CULPRIT_NONE,
    CULPRIT_SERVER,
    CULPRIT_NETWORK,
    CULPRIT_FRAMES,
    CULPRIT_UNKNOWN, /* a silence shows its cause only when it ends */
} Culprit;

/* Beyond these, a player notices. */
enum {
    DIAGNOSIS_SLOTS = 5 * SLOTS_PER_SECOND,
    BAD_GAP_MS = 250,
    BAD_TICK_MS = 1000 / TICK_HZ,
    BAD_ROUND_TRIP_MS = 150,
    BAD_LOSS_PERCENT = 3,
    BAD_FRAME_MS = 50,
};

typedef struct LagDiagnosis {
    Culprit culprit;
    char text[80];
} LagDiagnosis;

LagDiagnosis lag_diagnosis_of(const NetHistory *history);
