/* The status of a room's round. The game mode keeps it, and clients are sent it to show. */
#pragma once

#include "common/rules/tick.h"

typedef enum RoundPhase { ROUND_PLAYING, ROUND_OVER } RoundPhase;

typedef struct Round {
    uint32_t number; /* from 1 */
    uint32_t wave;   /* the last that spawned; 0 before the first */
    RoundPhase phase;
    Tick next_tick; /* of the next wave or, when the round is over, of the next round */
} Round;
