/* Crates block the way until they are chopped or shot to pieces. */
#pragma once

#include "server/sim/world/world.h"

/* One chop at the crate on a tile. The last leaves floor, and perhaps a pickup. */
void crate_chop(World *world, Tile tile);
