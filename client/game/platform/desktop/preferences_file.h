/* Loads and saves the preferences as an INI file. No function here fails: a problem is logged as a
 * warning, and the game goes on with whatever could be read. An empty path stands for no file. */
#pragma once

#include "client/game/settings/preferences.h"

enum { PATH_SIZE = 4096 };

/* Makes the user's folder for the game, and gives the file's place in it. */
void preferences_find_file(char path[PATH_SIZE]);

/* A value that is missing or bad is left at its default. */
Preferences preferences_load(const char *path);

/* Writes only what differs between the two into the file. So a flag's value is never kept, and two
 * windows do not undo each other's changes. A newer version's file is left alone. */
void preferences_save(const char *path, const Preferences *before, const Preferences *after);
