/* Each player's queue of commands. A command runs once, in order, and no sooner than the rules
 * allow. One that comes early waits, so a client gains nothing by sending more or sending faster.
 */
#pragma once

#include "server/sim/world/players.h"

/* Gives false when the queue is full. */
bool player_command(World *world, Player *player, Command command);

/* Drops the queue, and numbers commands from 0 again. */
void player_forget_commands(Player *player);

void players_run_commands(World *world);
