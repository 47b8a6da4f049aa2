/* The flights of shots and of falling fire, and what they meet. The server runs this code to deal
 * damage, and a client runs it to predict its own shots. */
#pragma once

#include "common/rules/entity.h"
#include "common/rules/rules.h"
#include "common/rules/sweep.h"

/* How long any shot flies, near or far. */
int32_t flight_ticks(const Rules *rules);

/* A target out of range is brought within it. */
Motion flight_of_shot(const Rules *rules, Weapon weapon, Vec2 from, Vec2 target, Tick start);

Motion flight_of_fire(const Rules *rules, Tile marked, Tick start);

/* What a shot or a fire hits. */
Layers flight_hits(const Rules *rules, int entity_kind);

/* The part of a flight from `tick - 1` to `tick`. */
Sweep flight_sweep(const Rules *rules, int entity_kind, const Motion *flight, Tick tick);

/* Where that part meets a player or an enemy, as it moved from `tick - 1` to `tick`. */
int32_t flight_meets(Sweep sweep, const MotionHistory *target, Fixed size, Tick tick);
