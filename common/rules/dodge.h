/* How a dodger runs its lane and flees from threats. The server's dodgers and the one on the title
 * screen both move by this rule. */
#pragma once

#include "common/rules/motion.h"
#include "common/rules/rules.h"

typedef struct Dodge {
    Motion motion;
    Fixed left, right; /* the lane's ends */
    Tick next_thought;
    int8_t heading; /* 1 is right and -1 is left */
    bool fleeing;
    int16_t pace_percent; /* of the usual speed */
} Dodge;

/* Starts at `at`, running to the right. The lane is centred there as far as `arena` allows. */
Dodge dodge_start(const Rules *rules, Vec2 at, Box arena, Tick now);

/* The same, on a lane with these ends. */
Dodge dodge_start_between(const Rules *rules, Vec2 at, Fixed left, Fixed right, Tick now);

/* Picks the threat to flee. Offer each one; `found` says whether any was in sight. */
typedef struct NearestThreat {
    Vec2 eye, nearest;
    int64_t distance_squared;
    bool found;
} NearestThreat;

NearestThreat nearest_threat_begin(const Dodge *dodge, const Rules *rules, Tick now);
void nearest_threat_offer(NearestThreat *nearest, Vec2 threat);

/* Call each tick. */
void dodge_think(Dodge *dodge, const Rules *rules, const NearestThreat *nearest, Tick now);

void dodge_set_pace(Dodge *dodge, const Rules *rules, int32_t pace_percent, Tick now);
