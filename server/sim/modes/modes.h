/* Finds each game mode. The table in common/rules/game_modes.h names them, and each is defined by
 * its own file in this folder. */
#pragma once

#include "server/sim/world/game_mode.h"

#define GAME_MODE(constant, name) extern const GameMode name##_mode;
GAME_MODES(GAME_MODE)
#undef GAME_MODE

static inline const GameMode *game_mode(GameModeKind kind)
{
#define GAME_MODE(constant, name) &name##_mode,
    static const GameMode *const modes[] = {GAME_MODES(GAME_MODE)};
#undef GAME_MODE
    return modes[kind];
}
