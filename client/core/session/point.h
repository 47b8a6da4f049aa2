/* A place in the world in units, for drawing and aiming. */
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
