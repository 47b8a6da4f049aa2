/* Checks that a world's pools, entities and counters agree with each other. */
#pragma once

#include "server/sim/sim.h"

bool pool_adds_up(const Pool *pool);

/* Gives NULL, or what is wrong. */
const char *audit_world(const World *world);
