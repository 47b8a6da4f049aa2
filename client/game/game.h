/* The program from end to end: it opens the window and runs the frame loop. */
#pragma once

#include "client/game/settings.h"

/* True when the player closed the window. Otherwise the problem says what ended the game. */
bool game_run(const Settings *settings, Problem *problem);
