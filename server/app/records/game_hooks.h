/* The records as the game sees them: it hands over each round that ends, and asks for boards. */
#pragma once

#include "server/app/records/boards.h"

/* Fills in the hooks of the records, unless there is no data folder. */
void game_hooks_add_records(ServerHooks *hooks, Boards *boards);
