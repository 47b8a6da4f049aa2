/* This module runs the whole program. It opens the trace, the window and the App, gives the
 * platform the function that makes one frame, and closes everything after the last frame. */
#pragma once

#include "client/game/platform/platform.h"

/* It takes ownership of the platform and copies the settings, because it may return while the game
 * is still running. Any code but EXIT_OK has been explained on standard error. */
ExitCode game_run(Platform *platform, const LaunchSettings *settings);
