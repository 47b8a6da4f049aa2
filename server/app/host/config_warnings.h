/* Warns of settings that are allowed, but that will not do what a host probably meant. Each warning
 * says what will happen, and which setting to change. */
#pragma once

#include "server/core/server.h"

void config_warn(const ServerConfig *config);
