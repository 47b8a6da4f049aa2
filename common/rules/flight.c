#include "common/rules/flight.h"

int32_t flight_ticks(const Rules *rules)
{
    return divide_nearest(TICK_HZ * FIXED_ONE, rules->weapon_velocity);
}

Motion flight_of_shot(const Rules *rules, EntityKind kind, Vec2 from, Vec2 target, Tick start)
{
    Fixed distance = vec2_distance(from, target);
    if (distance > rules->weapon_range)
        target = vec2_add(from, vec2_scale(vec2_sub(target, from), rules->weapon_range, distance));
    Motion motion = motion_line(from, target, start, flight_ticks(rules));
    if (kind == ENTITY_LOB)
        motion.lift = (uint16_t)(divide_nearest(rules->lob_height, MOTION_GRAIN) * MOTION_GRAIN);
    return motion;
}

Motion flight_of_fire(const Rules *rules, Tile marked, Tick start)
{
    Vec2 to = tile_centre(marked);
    return motion_at_speed((Vec2){to.x, to.y - rules->fire_height}, to, start, rules->fire_speed);
}

Layers flight_hits(const Rules *rules, EntityKind kind)
{
    if (kind == ENTITY_FIRE)
        return rules->fire_hits;
    return kind == ENTITY_LOB ? rules->lob_hits : rules->bolt_hits;
}

Sweep flight_sweep(const Rules *rules, EntityKind kind, const Motion *flight, Tick tick)
{
    Fixed radius = kind == ENTITY_FIRE ? rules->fire_radius : rules->bullet_radius;
    return (Sweep){motion_at(flight, tick - 1), motion_at(flight, tick), radius};
}

int32_t flight_meets(Sweep sweep, const Trail *target, Fixed size, Tick tick)
{
    const Motion *motion = trail_motion(target, tick - 1);
    return sweep_box(sweep, motion_at(motion, tick - 1), motion_at(motion, tick), size / 2);
}
