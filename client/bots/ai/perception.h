/* What a bot took in with one look at its screen. Like a person, it can follow only a few things
 * at once, the nearest, and it expects each to keep going as it was. */
#pragma once

#include "client/bots/ai/geometry.h"
#include "client/core/client.h"

enum { PERCEPTION_THREATS = 12 };

/* An enemy or a falling fire. */
typedef struct Threat {
    uint32_t id;
    int kind; /* EntityKind */
    Point at, velocity;
    double moving_seconds; /* until its motion ends */
    double distance;       /* from the bot */
} Threat;

typedef struct Perception {
    Micros time;
    Threat threats[PERCEPTION_THREATS]; /* nearest first */
    int threat_count;
    bool sees_pickup;
    Point pickup; /* the nearest */
} Perception;

void perception_take(Perception *perception, Client *client, Micros now);

static inline double perception_age_seconds(const Perception *perception, Micros now)
{
    return (double)(now - perception->time) / (double)SECOND;
}

/* Where it should be this long after the glance. */
static inline Point threat_after(const Threat *threat, double seconds)
{
    return point_along(threat->at, threat->velocity, MIN(seconds, threat->moving_seconds));
}
