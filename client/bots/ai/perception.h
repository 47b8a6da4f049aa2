/* A perception is what a bot noticed on its screen at one instant. Like a person, a bot follows
 * only the few nearest threats, and expects each to keep moving as it was. */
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

/* Where the threat is expected to be this long after the perception was taken. */
static inline Point threat_after(const Threat *threat, double seconds)
{
    return point_along(threat->at, threat->velocity, MIN(seconds, threat->moving_seconds));
}
