/* Gathers what the rooms hold, for server_usage. */
#pragma once

#include "server/core/state.h"

/* Keeps the totals of a room that is closing. */
void inventory_retire(Server *server, const Room *room);
