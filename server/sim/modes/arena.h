/* The two sources of a room's arenas, as ArenaSource takes them. */
#pragma once

#include "common/base/rng.h"
#include "common/rules/drawn/drawn_map.h"

/* Scatters pieces of cover around a clearing in the middle. Every floor tile can be walked to
 * without a chop: no piece encloses a tile, and each has a ring of floor around it. */
void arena_generate(const DrawnMap *drawn, Map *map, const Rules *rules, Rng *rng);

/* Copies a drawn map, with whole crates. */
void arena_copy(const DrawnMap *drawn, Map *map, const Rules *rules, Rng *rng);
