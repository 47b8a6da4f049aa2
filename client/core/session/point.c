#include "client/core/session/point.h"

#include "common/rules/motion.h"
#include "protocol/stream.h"

#include <math.h>

static Fixed coordinate(double units)
{
    return (Fixed)lround(
        fmin(fmax(units * FIXED_ONE, -STREAM_MAX_COORDINATE), STREAM_MAX_COORDINATE));
}

Vec2 point_to_wire(Point point)
{
    return motion_snap((Vec2){coordinate(point.x), coordinate(point.y)});
}
