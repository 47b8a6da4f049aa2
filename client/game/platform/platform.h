/* The headers in this folder are everything that the game needs from the system it runs on, apart
 * from SDL and the C library. A subfolder, such as desktop/, implements them all, and the build
 * links exactly one. No function here waits for the network or for the user. Touches must arrive
 * as SDL's finger events; the game ignores the mouse events that SDL makes of them.
 *
 * This header starts the platform. The Platform that it returns holds the launch options that only
 * the implementation understands, such as file paths, so the game passes it back but never reads
 * it. */
#pragma once

#include "client/game/settings/launch_settings.h"

typedef struct Platform Platform;

/* Reads how the program was launched, and loads the saved preferences. It returns NULL if the
 * program should exit with `code` instead, having shown the help, the version or a problem. */
Platform *platform_open(int argc, char *const *argv, LaunchSettings *settings, ExitCode *code);

void platform_close(Platform *platform);

/* Stores only the values that differ between `before` and `after`. A launch option's value is
 * therefore never saved, and two windows do not undo each other's changes. A failure is logged. */
void platform_save_preferences(Platform *platform, const Preferences *before,
                               const Preferences *after);

/* Keeps the player's place for the next launch's settings, or forgets it if `place` is NULL. It is
 * called at each join and reconnection, and with NULL when the player leaves or is turned away.
 * The place holds a secret, and is for this window alone: a second one would take it over. */
void platform_save_place(Platform *platform, const SavedPlace *place);
