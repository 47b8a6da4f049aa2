/* The three ways back for a downed player: a team-mate's help, which is free; the next wave, which
 * costs a life for each; and the fall of the whole team, which costs one life for all. */
#pragma once

#include "server/sim/campaign/state.h"
#include "server/sim/modes/team.h"

/* Call it on each tick. Gives false when the team is down and has no life left. */
bool revives_update(World *world, TeamCount team);

/* Call it as a wave begins. */
void revives_spend_lives(World *world);
