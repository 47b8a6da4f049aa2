/* Makes an arena: scattered pieces of cover, with a clearing in the middle. */
#pragma once

#include "common/base/rng.h"
#include "common/rules/map.h"
#include "common/rules/rules.h"

/* Every floor tile can be walked to without a chop: no piece encloses a tile, and each has a ring
 * of floor around it. */
void arena_generate(Map *map, const Rules *rules, Rng *rng);
