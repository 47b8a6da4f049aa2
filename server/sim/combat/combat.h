/* The campaign's way of fighting: upgraded bullets, hazards, and harm that is judged by what each
 * player saw. A world has it only while its mode asks for it. */
#pragma once

#include "server/sim/world/hash.h"
#include "server/sim/world/world.h"

/* Takes the place of projectiles_sweep and enemies_touch_players in a tick. */
void combat_tick(World *world);

/* Removes every hazard, marker and later leg of a shot. */
void combat_clear(World *world);

void combat_hash(const World *world, Hash *hash);
