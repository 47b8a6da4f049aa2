/* The ways in which a room's leader can vary the rules that the host has set. All zeros leaves them
 * as they are. */
#pragma once

#include "common/rules/game_modes.h"
#include "common/rules/rules.h"

typedef enum Difficulty {
    DIFFICULTY_EASY = -1,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
} Difficulty;

typedef enum ArenaSize { ARENA_SMALL = -1, ARENA_MEDIUM, ARENA_LARGE } ArenaSize;

typedef struct Variation {
    Difficulty difficulty;
    ArenaSize arena;
    bool friendly_fire; /* it can be turned on, but the host's own cannot be turned off */
} Variation;

/* The result is within the ranges of rules_options, and its pools are the host's. */
Rules variation_apply(Variation variation, GameModeKind mode, const Rules *rules);
