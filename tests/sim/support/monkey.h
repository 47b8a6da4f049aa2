/* Players who press keys at random, and who come, go and lose their connections. They keep to
 * integers, so a seed gives the same commands under every compiler. */
#pragma once

#include "server/sim/sim.h"

/* Call before each tick. */
void monkeys_play(World *world, Rng *rng);
