/* A perception is what a bot noticed on its screen at one instant. Like a person, a bot follows
 * only the few nearest threats, and expects each to keep moving as it was. */
#pragma once

#include "client/bots/ai/geometry.h"
#include "client/core/client.h"

enum { PERCEPTION_THREATS = 12, PERCEPTION_ATTACKS = 16 };

/* An enemy, a falling fire, or one part of a hazard. */
typedef struct Threat {
    uint32_t id;
    int kind; /* EntityKind */
    Point at, velocity;
    double moving_seconds; /* until its motion ends */
    double distance;       /* from the bot */
    double wait_seconds;   /* of warning, before it moves or strikes */
    double radius;         /* of a part of a hazard, or a charging boss */
    uint32_t detail;
} Threat;

typedef struct Perception {
    Micros time;
    Threat threats[PERCEPTION_THREATS]; /* nearest first */
    int threat_count;
    bool sees_pickup;
    Point pickup; /* the nearest */

    /* Only the campaign has these. */
    Threat attacks[PERCEPTION_ATTACKS]; /* signalled ones, the most pressing first */
    int attack_count;
    bool sees_downed, sees_marker;
    Point downed, marker; /* the nearest of each */
} Perception;

/* It follows no more than `most_attacks`. */
void perception_take(Perception *perception, Client *client, int most_attacks, Micros now);

/* Moves each threat and attack by a random error of up to this many units. */
void perception_blur(Perception *perception, Rng *rng, double units);

static inline double perception_age_seconds(const Perception *perception, Micros now)
{
    return (double)(now - perception->time) / (double)SECOND;
}

/* Where the threat is expected to be this long after the perception was taken. */
static inline Point threat_after(const Threat *threat, double seconds)
{
    return point_along(threat->at, threat->velocity,
                       CLAMP(seconds - threat->wait_seconds, 0, threat->moving_seconds));
}

/* The least distance between a point and the threat's path, over a span that begins then. */
double threat_closest_approach(const Threat *threat, Point point, double seconds, double span);
