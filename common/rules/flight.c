#include "common/rules/flight.h"

int32_t flight_ticks(const Rules *rules)
{
    return divide_nearest(TICK_HZ * FIXED_ONE, rules->weapon_velocity);
}

Motion flight_of_shot(const Rules *rules, Weapon weapon, Vec2 from, Vec2 target, Tick start)
{
    Fixed distance = vec2_distance(from, target);
    if (distance > rules->weapon_range)
        target = vec2_add(from, vec2_scale(vec2_sub(target, from), rules->weapon_range, distance));
    Motion motion = motion_line(from, target, start, flight_ticks(rules));
    if (weapon_info(weapon)->arcs)
        motion.lift = (uint16_t)(divide_nearest(rules->lob_height, MOTION_GRAIN) * MOTION_GRAIN);
    return motion;
}

Motion flight_of_fire(const Rules *rules, Tile marked, Tick start)
{
    Vec2 to = tile_centre(marked);
    return motion_at_speed((Vec2){to.x, to.y - rules->fire_height}, to, start, rules->fire_speed);
}

Layers flight_hits(const Rules *rules, int entity_kind)
{
    if (entity_kind == ENTITY_FIRE)
        return rules->fire_hits;
    ASSERT(entity_is_shot(entity_kind));
    return rules->shot_hits[weapon_of_entity(entity_kind)];
}

Sweep flight_sweep(const Rules *rules, int entity_kind, const Motion *flight, Tick tick)
{
    Fixed radius = entity_kind == ENTITY_FIRE ? rules->fire_radius : rules->bullet_radius;
    return (Sweep){motion_at(flight, tick - 1), motion_at(flight, tick), radius};
}

int32_t flight_meets(Sweep sweep, const MotionHistory *target, Fixed size, Tick tick)
{
    const Motion *motion = motion_history_at(target, tick - 1);
    return sweep_box(sweep, motion_at(motion, tick - 1), motion_at(motion, tick), size / 2);
}
