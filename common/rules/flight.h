/* The paths of shots and of falling fire. */
#pragma once

#include "common/rules/entity.h"
#include "common/rules/rules.h"
#include "common/rules/sweep.h"

/* How long any shot flies, near or far. */
int32_t flight_ticks(const Rules *rules);

/* A bolt or a lob. A target out of range is brought within it. */
Motion flight_of_shot(const Rules *rules, EntityKind kind, Vec2 from, Vec2 target, Tick start);

Motion flight_of_fire(const Rules *rules, Tile marked, Tick start);

/* What a bolt, a lob or a fire hits. */
Layers flight_hits(const Rules *rules, EntityKind kind);

/* The part of a flight from `tick - 1` to `tick`. */
Sweep flight_sweep(const Rules *rules, EntityKind kind, const Motion *flight, Tick tick);

/* Where that part meets a player or an enemy, as it moved from `tick - 1` to `tick`. */
int32_t flight_meets(Sweep sweep, const Trail *target, Fixed size, Tick tick);
