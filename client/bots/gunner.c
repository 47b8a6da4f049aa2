#include "client/bots/gunner.h"

#include "common/rules/flight.h"

/* The time to bring the cursor to another target. */
#define SWITCH_TIME (200 * MILLISECOND)

/* A hand is off by up to this much on each axis: a little always, and more for a far target. */
static const double error_units = 0.5, error_per_unit = 0.06;

/* The target it has is kept until another is this much nearer. */
static const double loyalty_units = 3;

/* Every shot flies for the same time, so a bolt aimed beyond its target gets there sooner and
 * needs less lead. A lob must come down on the target. */
static const double bolt_meets_at = 0.7;

static const Threat *pick_target(const Gunner *gunner, const Glance *glance, const Rules *rules)
{
    const Threat *best = NULL;
    double best_distance = fixed_to_units(rules->weapon_range);
    for (int i = 0; i < glance->threat_count; i++) {
        const Threat *threat = &glance->threats[i];
        bool kept = gunner->trigger != TRIGGER_NONE && threat->id == gunner->target.id;
        double distance = threat->distance - (kept ? loyalty_units : 0);
        if (entity_is_enemy(threat->kind) && distance < best_distance) {
            best = threat;
            best_distance = distance;
        }
    }
    return best;
}

static double seconds_to_meet(const Rules *rules, Trigger trigger)
{
    return (trigger == TRIGGER_BOLT ? bolt_meets_at : 1) * flight_ticks(rules) / TICK_HZ;
}

/* No lead is added for latency: the server tests a shot against what its shooter saw. */
static Point meeting_point(const Gunner *gunner, const Rules *rules, Trigger trigger, Micros now)
{
    double age = (double)(now - gunner->seen) / (double)SECOND;
    return threat_after(&gunner->target, age + seconds_to_meet(rules, trigger));
}

static bool bolt_gets_through(const Lobby *lobby, Point from, Point to)
{
    Sweep path = {point_to_wire(from), point_to_wire(to), lobby->rules.bullet_radius};
    Tile met;
    return sweep_map(path, &lobby->map, lobby->rules.bolt_hits, &met) == SWEEP_MISS;
}

/* Small errors are likelier than large ones. */
static double wobble(Rng *rng, double most)
{
    double first = rng_fraction(rng);
    return (first - rng_fraction(rng)) * most;
}

void gunner_choose(Gunner *gunner, const Glance *glance, const Lobby *lobby, Point own, Rng *rng,
                   Micros now)
{
    const Threat *target = pick_target(gunner, glance, &lobby->rules);
    if (!target) {
        gunner->trigger = TRIGGER_NONE;
        return;
    }
    if (gunner->trigger == TRIGGER_NONE || target->id != gunner->target.id)
        gunner->on_target = now + SWITCH_TIME;
    gunner->target = *target;
    gunner->seen = glance->time;

    Point meeting = meeting_point(gunner, &lobby->rules, TRIGGER_BOLT, now);
    gunner->trigger = bolt_gets_through(lobby, own, meeting) ? TRIGGER_BOLT : TRIGGER_LOB;
    gunner->error.x = wobble(rng, error_units + error_per_unit * target->distance);
    gunner->error.y = wobble(rng, error_units + error_per_unit * target->distance);
}

void gunner_aim(const Gunner *gunner, const Rules *rules, Point own, Controls *controls, Micros now)
{
    if (gunner->trigger == TRIGGER_NONE || now < gunner->on_target)
        return;
    Point aim = point_along(meeting_point(gunner, rules, gunner->trigger, now), gunner->error, 1);
    if (gunner->trigger == TRIGGER_BOLT)
        aim = point_along(own, point_sub(aim, own), 1 / bolt_meets_at);
    controls->aim = aim;
    controls->firing = gunner->trigger;
}
