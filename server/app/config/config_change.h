/* Compares a configuration that has just been read with the one in force, and takes over whatever
 * can change while the server runs. */
#pragma once

#include "server/app/config/config.h"

#include <jansson.h>

/* Gives an object with the arrays `changed`, `next_round`, `new_rooms` and `needs_restart`. Each
 * item has `setting`, `from` and `to`, and perhaps `room_type`. Secrets are not shown. A change
 * that a flag or a variable overrides draws a warning. */
json_t *config_compare(const Config *running, const Config *fresh);

void config_adopt(Config *running, const Config *fresh);
