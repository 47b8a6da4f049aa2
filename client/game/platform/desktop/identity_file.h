/* Keeps the player's identity in a file that only they can read, beside their preferences. */
#pragma once

#include "protocol/player_key.h"

/* The first call makes the file. If it cannot be read or made, this logs a warning, leaves any file
 * as it is, and gives an identity that lasts for this run. */
PlayerKey identity_file_load(const char *preferences_path);
