/* A position in world units, as floating point, for drawing and aiming. The rules and the protocol
 * use the fixed-point Vec2, and the functions here convert between the two. */
#pragma once

#include "common/base/fixed.h"

typedef struct Point {
    double x, y;
} Point;

static inline Point point_of(Vec2 v)
{
    return (Point){fixed_to_units(v.x), fixed_to_units(v.y)};
}

/* The nearest point that a message can carry. */
Vec2 point_to_wire(Point point);
