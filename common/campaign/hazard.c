#include "common/campaign/hazard.h"

#include "common/campaign/angle.h"

#include <stdlib.h>

Motion hazard_part(const EntityState *hazard, int32_t index)
{
    Motion part = hazard->motion;
    int32_t spacing = hazard_detail(hazard->detail).spacing;
    if (hazard->kind == ENTITY_VOLLEY) {
        Vec2 path = vec2_rotate(vec2_sub(part.to, part.from), index * spacing);
        part.to = motion_snap(vec2_add(part.from, path));
    } else if (hazard->kind == ENTITY_CURTAIN) {
        Fixed shift = (index + index / MAX(spacing, 1) * CURTAIN_GAP_TILES) * FIXED_ONE;
        part.from.x += shift;
        part.to.x += shift;
    }
    return part;
}

Fixed hazard_part_radius(const Rules *rules, const EntityState *hazard)
{
    if (hazard->kind == ENTITY_ZONE)
        return hazard_detail(hazard->detail).radius_grains * ZONE_RADIUS_GRAIN;
    return hazard->kind == ENTITY_VOLLEY ? ORB_RADIUS : rules->fire_radius;
}

/* The parts keep abreast, so most points are far from all of them at once. */
static bool is_near_front(const EntityState *hazard, Vec2 point, Fixed reach, Tick tick)
{
    Vec2 first = motion_at(&hazard->motion, tick), origin = hazard->motion.from;
    if (hazard->kind == ENTITY_VOLLEY)
        return abs(vec2_distance(origin, first) - vec2_distance(origin, point)) <=
               reach + FIXED_ONE / 8;
    return abs(first.y - point.y) <= reach;
}

bool hazard_touches(const Rules *rules, const EntityState *hazard, Vec2 centre, Fixed radius,
                    Tick tick)
{
    int32_t elapsed = ticks_since(tick, hazard->motion.start);
    Fixed reach = hazard_part_radius(rules, hazard) + radius;
    if (elapsed < 0 || elapsed >= hazard->motion.ticks || reach < 0 ||
        !is_near_front(hazard, centre, reach, tick))
        return false;
    for (int32_t i = 0; i < hazard_detail(hazard->detail).count; i++) {
        Motion part = hazard_part(hazard, i);
        if (vec2_distance_squared(motion_at(&part, tick), centre) <= (int64_t)reach * reach)
            return true;
    }
    return false;
}
