/* Warns of settings that are allowed, but that will not do what a host probably meant. Each warning
 * says what will happen, and which setting to change. */
#pragma once

#include "server/core/server.h"

void config_warn(const ServerConfig *config);

/* The same for one type of room. Each warning opens with `source`, unless that is empty. */
void config_warn_of_type(const RoomConfig *type, uint64_t seed, const char *source);
