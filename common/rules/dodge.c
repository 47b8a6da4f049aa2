#include "common/rules/dodge.h"

#include "common/rules/enemy_stats.h"

#include <stdlib.h>

/* A dodger holds each decision this long. It keeps one between two threats from shivering, and
 * lets its motion history span the longest rewind. */
enum { REACTION_TICKS = RULES_MAX_REWIND_TICKS / MOTION_HISTORY_LENGTH + 2 };

static Fixed lane_end(const Dodge *dodge, int heading)
{
    return heading > 0 ? dodge->right : dodge->left;
}

static void run(Dodge *dodge, const Rules *rules, Vec2 from, Tick now)
{
    Fixed speed = fixed_scale(rules->dodger_speed, dodge->pace_percent, 100);
    if (dodge->fleeing)
        speed = fixed_scale(speed, rules->dodger_boost, FIXED_ONE);
    Vec2 end = {lane_end(dodge, dodge->heading), from.y};
    dodge->motion = motion_at_speed(from, end, now, speed);
    dodge->next_thought = tick_add(now, REACTION_TICKS);
}

Dodge dodge_start_between(const Rules *rules, Vec2 at, Fixed left, Fixed right, Tick now)
{
    Dodge dodge = {
        .left = motion_snap((Vec2){left, 0}).x,
        .right = motion_snap((Vec2){right, 0}).x,
        .heading = 1,
        .pace_percent = 100,
    };
    /* At the lane's right end it needs a little room to start to the right. */
    at.x = MIN(at.x, dodge.right - FIXED_HALF);
    run(&dodge, rules, at, now);
    return dodge;
}

Dodge dodge_start(const Rules *rules, Vec2 at, Box arena, Tick now)
{
    Fixed reach = MIN(rules->dodger_lane, (arena.max.x - arena.min.x) / 2);
    Fixed centre = CLAMP(at.x, arena.min.x + reach, arena.max.x - reach);
    return dodge_start_between(rules, at, centre - reach, centre + reach, now);
}

NearestThreat nearest_threat_begin(const Dodge *dodge, const Rules *rules, Tick now)
{
    return (NearestThreat){.eye = motion_at(&dodge->motion, now),
                           .distance_squared =
                               (int64_t)rules->dodger_sight * rules->dodger_sight + 1};
}

void nearest_threat_offer(NearestThreat *nearest, Vec2 threat)
{
    int64_t distance_squared = vec2_distance_squared(nearest->eye, threat);
    if (distance_squared < nearest->distance_squared) {
        nearest->distance_squared = distance_squared;
        nearest->nearest = threat;
        nearest->found = true;
    }
}

static int away_from(const Dodge *dodge, const Rules *rules, Fixed x, Fixed threat_x)
{
    int heading = x == threat_x ? dodge->heading : (x > threat_x) - (x < threat_x);
    /* Where the lane ends under the threat, the only way out is past it. */
    Fixed clear =
        enemy_size(rules, ENTITY_ENEMY + ENEMY_DODGER) / 2 + rules->fire_radius + MOTION_GRAIN;
    return abs(lane_end(dodge, heading) - threat_x) <= clear ? -heading : heading;
}

void dodge_think(Dodge *dodge, const Rules *rules, const NearestThreat *nearest, Tick now)
{
    if (!tick_reached(now, dodge->next_thought))
        return;
    Vec2 at = motion_at(&dodge->motion, now);
    int heading = (int)dodge->heading;
    if (nearest->found)
        heading = away_from(dodge, rules, at.x, nearest->nearest.x);
    else if (at.x == lane_end(dodge, heading))
        heading = -heading;
    bool stopped_short =
        tick_reached(now, motion_end(&dodge->motion)) && at.x != lane_end(dodge, heading);
    if (heading == dodge->heading && nearest->found == dodge->fleeing && !stopped_short)
        return;
    dodge->heading = (int8_t)heading;
    dodge->fleeing = nearest->found;
    run(dodge, rules, at, now);
}

void dodge_set_pace(Dodge *dodge, const Rules *rules, int32_t pace_percent, Tick now)
{
    dodge->pace_percent = (int16_t)pace_percent;
    run(dodge, rules, motion_at(&dodge->motion, now), now);
}
