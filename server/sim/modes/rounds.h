/* The steps of starting and ending a round, for any game mode to use. */
#pragma once

#include "server/sim/world/players.h"

/* Clears the world, loads a new arena and restarts every player. The round's next_tick is set to
 * the time of the first wave. */
void round_start(World *world);

/* These are the two halves of round_start, for a mode that shapes its arenas or has several in a
 * round. After the first, every player must be placed again. */
void round_load_arena(World *world, const Rules *rules, Rng *rng);
void round_begin(World *world);

/* Shows the scoreboard. The round's next_tick is set to the time of the next round. */
void round_end(World *world);

/* Puts a player at the start, at full health and with no score. */
void round_restart_player(World *world, Player *player);

/* The same, but they keep their score. */
void round_place_player(World *world, Player *player);
