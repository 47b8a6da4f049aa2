/* The default source of arenas. It scatters pieces of cover around a clearing in the middle. */
#pragma once

#include "common/base/rng.h"
#include "common/rules/map.h"
#include "common/rules/rules.h"

/* Every floor tile can be walked to without a chop: no piece encloses a tile, and each has a ring
 * of floor around it. The context is not used. */
void arena_generate(const void *context, Map *map, const Rules *rules, Rng *rng);
