/* The table of game modes. A row's name gives the NAME_mode that server/sim/modes/NAME.c must
 * define. A preset chooses a mode, and a room plays one. */
#pragma once

#define GAME_MODES(ROW) ROW(SURVIVAL, survival) ROW(LOBBY, lobby) ROW(CAMPAIGN, campaign)

#define GAME_MODE_CONSTANT(constant, name) MODE_##constant,
typedef enum GameModeKind { GAME_MODES(GAME_MODE_CONSTANT) MODE_COUNT } GameModeKind;
#undef GAME_MODE_CONSTANT

#define GAME_MODE_NAME(constant, name) #name,
static inline const char *game_mode_name(GameModeKind mode)
{
    static const char *const names[] = {GAME_MODES(GAME_MODE_NAME)};
    return names[mode];
}
#undef GAME_MODE_NAME
