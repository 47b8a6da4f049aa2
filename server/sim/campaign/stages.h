/* Moves a run from stage to stage.
 *
 *   rest -> wave or boss -> cleared -> pick, after every second wave -> rest
 *                              |
 *                              +-> results, after the last boss or when the team is out of lives
 *
 * A wave that drags on leads straight to the next, or to the pick. The clock stops while nobody is
 * present. */
#pragma once

#include "server/sim/campaign/state.h"

void stages_start_run(World *world);
void stages_tick(World *world);
