/* The steps of starting and ending a round, for any game mode to use. */
#pragma once

#include "server/sim/world/players.h"

/* Clears the world, loads a new arena and restarts every player. The round's next_tick is set to
 * the time of the first wave. */
void round_start(World *world);

/* Shows the scoreboard. The round's next_tick is set to the time of the next round. */
void round_end(World *world);

/* Puts a player near the middle, at full health and with no score. */
void round_restart_player(World *world, Player *player);
