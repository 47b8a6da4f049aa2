/* Rules for staged scenes. They pin every number that is a matter of balance, so that tuning breaks
 * no test. They leave the game's fixed numbers at their defaults, so that the tests measure those.
 */
#pragma once

#include "common/rules/rules.h"

enum { STAGE_PLAYERS = 4 };

/* An open arena in which nothing spawns or drops by itself. */
Rules stage_rules(void);

/* Walls, crates, drops, and quick waves of the first three kinds. */
Rules stage_busy_rules(void);
