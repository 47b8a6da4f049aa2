#include "common/rules/sweep.h"

enum { FINE = 1024 };

/* Narrows [enter, leave] to the part of the path that is within `reach` of 0 on one axis. */
static void clip(Fixed from, Fixed to, Fixed reach, int64_t *enter, int64_t *leave)
{
    if (from == to) {
        if (from < -reach || from > reach)
            *leave = -1;
        return;
    }
    int64_t a = (int64_t)(-reach - from) * SWEEP_END / (to - from);
    int64_t b = (int64_t)(reach - from) * SWEEP_END / (to - from);
    *enter = MAX(*enter, MIN(a, b));
    *leave = MIN(*leave, MAX(a, b));
}

/* A point's path against a rectangle centred on the origin. */
static int32_t meet_rectangle(Vec2 from, Vec2 to, Fixed half_width, Fixed half_height)
{
    int64_t enter = 0, leave = SWEEP_END;
    clip(from.x, to.x, half_width, &enter, &leave);
    clip(from.y, to.y, half_height, &enter, &leave);
    return enter <= leave ? (int32_t)enter : SWEEP_MISS;
}

static int32_t meet_circle(Vec2 from, Vec2 to, Vec2 centre, Fixed radius)
{
    int64_t radius_squared = (int64_t)radius * radius;
    if (vec2_distance_squared(from, centre) <= radius_squared)
        return 0;
    /* Lengths from here on are finer than a Fixed: a slow path is only a few of those long, and
     * rounding it would bend its direction. */
    int64_t length = square_root((uint64_t)(vec2_distance_squared(from, to) * FINE * FINE));
    if (length == 0)
        return SWEEP_MISS;
    Vec2 path = vec2_sub(to, from), offset = vec2_sub(centre, from);
    int64_t along = vec2_dot(offset, path) * FINE * FINE / length;
    int64_t aside = vec2_dot(offset, (Vec2){-path.y, path.x}) * FINE * FINE / length;
    int64_t half_chord_squared = radius_squared * FINE * FINE - aside * aside;
    if (along < 0 || half_chord_squared < 0)
        return SWEEP_MISS;
    int64_t distance = along - square_root((uint64_t)half_chord_squared);
    return distance <= length ? (int32_t)(MAX(distance, 0) * SWEEP_END / length) : SWEEP_MISS;
}

int32_t sweep_box(Sweep sweep, Vec2 box_from, Vec2 box_to, Fixed half_side)
{
    /* Seen from the box, the circle's centre meets the box grown by the radius: two crossed
     * rectangles, and a circle on each corner. */
    Vec2 from = vec2_sub(sweep.from, box_from), to = vec2_sub(sweep.to, box_to);
    Fixed reach = half_side + sweep.radius;
    if (!box_contains(box_spanning(from, to, reach), (Vec2){0, 0}))
        return SWEEP_MISS;
    int32_t wide = meet_rectangle(from, to, reach, half_side);
    int32_t tall = meet_rectangle(from, to, half_side, reach);
    int32_t first = MIN(wide, tall);
    for (int i = 0; i < 4; i++) {
        Vec2 corner = {i & 1 ? half_side : -half_side, i & 2 ? half_side : -half_side};
        int32_t at = meet_circle(from, to, corner, sweep.radius);
        first = MIN(first, at);
    }
    return first;
}

int32_t sweep_map(Sweep sweep, const Map *map, Layers layers, Tile *tile)
{
    int32_t first = SWEEP_MISS;
    Box reach = box_spanning(sweep.from, sweep.to, sweep.radius);
    Tile min = tile_under(reach.min), max = tile_under(reach.max);
    for (Tile near = min; near.y <= max.y; near.y++) {
        for (near.x = min.x; near.x <= max.x; near.x++) {
            if (!(cell_layer(map_cell(map, near)) & layers))
                continue;
            int32_t at = sweep_box(sweep, tile_centre(near), tile_centre(near), FIXED_HALF);
            if (at < first) {
                first = at;
                *tile = near;
            }
        }
    }
    return first;
}
