/* Vector arithmetic for a bot's estimates. Nothing here has to agree with the server to the last
 * bit, so it uses floating point. */
#pragma once

#include "client/core/session/point.h"
#include "common/rules/map.h"

#include "common/base/rng.h"
#include <math.h>

static inline Point point_of_tile(Tile tile)
{
    return (Point){tile.x, tile.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

/* from + offset x times */
static inline Point point_along(Point from, Point offset, double times)
{
    return (Point){from.x + offset.x * times, from.y + offset.y * times};
}

static inline double point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double point_length(Point point)
{
    return sqrt(point_dot(point, point));
}

static inline double point_distance(Point a, Point b)
{
    return point_length(point_sub(a, b));
}

/* An error of up to `most` either way. Small ones are likelier than large ones. */
static inline double wobble(Rng *rng, double most)
{
    double first = rng_fraction(rng);
    return (first - rng_fraction(rng)) * most;
}
