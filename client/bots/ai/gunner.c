#include "client/bots/ai/gunner.h"

#include "common/campaign/details.h"
#include "common/rules/enemy_stats.h"
#include "common/rules/flight.h"

/* A hand is off by up to this much on each axis: a little always, and more for a far target. */
static const double error_units = 0.5, error_per_unit = 0.06;

/* The target it has is kept until another is this much nearer. */
static const double loyalty_units = 3;
/* A boss counts as this much nearer, and one that cannot be hurt just now as this much farther. */
static const double boss_units = 3, futile_units = 10;

/* Every shot flies for the same time, so a bolt aimed beyond its target gets there sooner and
 * needs less lead. A lob must come down on the target. */
static const double bolt_meets_at = 0.7;

static bool is_shielded(const Threat *enemy, Point own)
{
    return enemy->kind == ENTITY_ENEMY + ENEMY_SHIELDER &&
           shield_stops(enemy_detail(enemy->detail).facing,
                        point_to_wire(point_sub(enemy->at, own)));
}

static const Threat *pick_target(const Gunner *gunner, const Perception *perception,
                                 const Rules *rules, Point own)
{
    const Threat *best = NULL;
    double best_distance = fixed_to_units(rules->weapon_range);
    for (int i = 0; i < perception->threat_count; i++) {
        const Threat *threat = &perception->threats[i];
        bool kept = gunner->weapon != WEAPON_NONE && threat->id == gunner->target.id;
        double distance = threat->distance - (kept ? loyalty_units : 0);
        if (enemy_detail(threat->detail).entering ||
            (gunner->style.never_lobs && is_shielded(threat, own)))
            distance += futile_units;
        else if (entity_is_boss(threat->kind))
            distance -= boss_units;
        if (entity_is_enemy(threat->kind) && distance < best_distance) {
            best = threat;
            best_distance = distance;
        }
    }
    return best;
}

static double seconds_to_meet(const Rules *rules, Weapon weapon)
{
    return (weapon == WEAPON_BOLT ? bolt_meets_at : 1) * flight_ticks(rules) / TICK_HZ;
}

/* No lead is added for latency: the server tests a shot against what its shooter saw. */
static Point meeting_point(const Gunner *gunner, const Rules *rules, Weapon weapon, Micros now)
{
    double age = (double)(now - gunner->seen) / (double)SECOND;
    return threat_after(&gunner->target, age + seconds_to_meet(rules, weapon));
}

static bool bolt_gets_through(const RoomState *room, Point from, Point to)
{
    Sweep path = {point_to_wire(from), point_to_wire(to), room->rules.bullet_radius};
    Tile met;
    return sweep_map(path, &room->map, room->rules.shot_hits[WEAPON_BOLT], &met) == SWEEP_MISS;
}

/* In the campaign a lob splashes, and comes down over a shield. */
static bool calls_for_lob(const Threat *target, const Perception *perception, const RoomState *room,
                          Point own)
{
    if (!room->campaign.exists)
        return false;
    int splashed = 0;
    for (int i = 0; i < perception->threat_count; i++)
        splashed += point_distance(perception->threats[i].at, target->at) <=
                    fixed_to_units(room->rules.campaign.lob_splash) + 0.5;
    return splashed >= 2 || is_shielded(target, own);
}

void gunner_choose(Gunner *gunner, const Perception *perception, const RoomState *room, Point own,
                   Rng *rng, Micros now)
{
    const Threat *target = pick_target(gunner, perception, &room->rules, own);
    if (!target) {
        gunner->weapon = WEAPON_NONE;
        return;
    }
    if (gunner->weapon == WEAPON_NONE || target->id != gunner->target.id)
        gunner->on_target = now + skill_traits(gunner->style.skill)->switch_time;
    gunner->target = *target;
    gunner->seen = perception->time;

    Point meeting = meeting_point(gunner, &room->rules, WEAPON_BOLT, now);
    bool lobs =
        !bolt_gets_through(room, own, meeting) || calls_for_lob(target, perception, room, own);
    gunner->weapon = lobs && !gunner->style.never_lobs ? WEAPON_LOB : WEAPON_BOLT;
    double error = (error_units + error_per_unit * target->distance) *
                   skill_traits(gunner->style.skill)->aim_error;
    gunner->error.x = wobble(rng, error);
    gunner->error.y = wobble(rng, error);
}

void gunner_aim(const Gunner *gunner, const Rules *rules, Point own, Controls *controls, Micros now)
{
    if (gunner->weapon == WEAPON_NONE || now < gunner->on_target)
        return;
    Point aim = point_along(meeting_point(gunner, rules, gunner->weapon, now), gunner->error, 1);
    if (gunner->weapon == WEAPON_BOLT)
        aim = point_along(own, point_sub(aim, own), 1 / bolt_meets_at);
    controls->aim = aim;
    controls->firing = gunner->weapon;
}
