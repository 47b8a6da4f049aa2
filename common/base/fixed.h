/* Fixed-point distances, points and boxes. The simulation uses these instead of floating point,
 * so that every compiler and processor computes the same world. x runs right and y runs down, as
 * on the screen. */
#pragma once

#include "common/base/base.h"

/* A distance in 1/1024ths of a unit. One unit is one tile. */
typedef int32_t Fixed;
enum { FIXED_ONE = 1024, FIXED_HALF = FIXED_ONE / 2 };

typedef struct Vec2 {
    Fixed x, y;
} Vec2;

/* An axis-aligned box, edges included. */
typedef struct Box {
    Vec2 min, max;
} Box;

/* The largest whole number whose square is at most `value`. */
uint32_t square_root(uint64_t value);

/* value * numerator / denominator without overflow, rounded toward zero. */
static inline Fixed fixed_scale(Fixed value, int64_t numerator, int64_t denominator)
{
    return (Fixed)(value * numerator / denominator);
}

/* The whole number nearest to value / step; a half goes up. */
static inline int32_t divide_nearest(int32_t value, int32_t step)
{
    int32_t shifted = value + step / 2;
    return shifted / step - (shifted % step < 0);
}

static inline double fixed_to_units(Fixed value)
{
    return (double)value / FIXED_ONE;
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, int64_t numerator, int64_t denominator)
{
    return (Vec2){fixed_scale(v.x, numerator, denominator),
                  fixed_scale(v.y, numerator, denominator)};
}

static inline bool vec2_equal(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t vec2_dot(Vec2 a, Vec2 b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline int64_t vec2_distance_squared(Vec2 a, Vec2 b)
{
    return vec2_dot(vec2_sub(a, b), vec2_sub(a, b));
}

static inline Fixed vec2_distance(Vec2 a, Vec2 b)
{
    return (Fixed)square_root((uint64_t)vec2_distance_squared(a, b));
}

static inline Box box_around(Vec2 centre, Fixed half_width, Fixed half_height)
{
    return (Box){{centre.x - half_width, centre.y - half_height},
                 {centre.x + half_width, centre.y + half_height}};
}

/* The smallest box that holds both points, grown by `margin` on every side. */
static inline Box box_spanning(Vec2 a, Vec2 b, Fixed margin)
{
    return (Box){{MIN(a.x, b.x) - margin, MIN(a.y, b.y) - margin},
                 {MAX(a.x, b.x) + margin, MAX(a.y, b.y) + margin}};
}

static inline bool box_contains(Box box, Vec2 point)
{
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y &&
           point.y <= box.max.y;
}

static inline Vec2 box_clamp(Box box, Vec2 point)
{
    return (Vec2){CLAMP(point.x, box.min.x, box.max.x), CLAMP(point.y, box.min.y, box.max.y)};
}
