/* The name of a server's replay, such as 20260131-235959-0123456789abcdef0123456789abcdef. It is
 * the file's name without its suffix, and the only key to it. Its second half is random, so that
 * nobody can guess it. */
#pragma once

#include "protocol/sizes.h"

#include <stdbool.h>
#include <stdint.h>

/* `started` is in seconds from 1970. */
void replay_name_make(char name[REPLAY_NAME_SIZE], int64_t started);
/* Whether the text is such a name followed by exactly `suffix`. Only then may it go into a path or
 * a link. */
bool replay_name_is_valid(const char *text, const char *suffix);
