/* Offers upgrades, and puts them on bullets. A player has one pick for every second wave that the
 * team has come through. An offer depends only on the run, the pick and the player's slot. */
#pragma once

#include "server/sim/campaign/state.h"
#include "server/sim/world/players.h"

bool builds_has_offer(const World *world, const Player *player);

/* A pick that is not the player's to make just now changes nothing. */
void builds_pick(World *world, const Player *player, const Choice *choice);

/* Makes the picks that the player is owed, apart from one that is still on offer. */
void builds_catch_up(World *world, const Player *player);

Build builds_describe(const World *world, const Player *player);
