/* The program from end to end: it opens the window and runs the frame loop. */
#pragma once

#include "client/game/settings/settings.h"

/* With any code but EXIT_OK, a line on standard error has said why. */
ExitCode game_run(const LaunchSettings *settings);
