#include "client/game/controls/stick_aim.h"

#include <math.h>

/* In the world's units. A longer reach would make the stick too coarse to place a lob. */
static const double nearest_aim = 1.5, furthest_aim = 12, edge_margin = 0.5;

/* A worn stick never quite reaches 1. One that is let go can spring a little past the middle, so
 * only a firm push is remembered. */
static const double full_push = 0.95, firm_push = 0.45;

Point stick_aim_offset(Point way, double share, AimLimits limits)
{
    double across = limits.shown.width / 2 / PIXELS_PER_UNIT - edge_margin;
    double down = limits.shown.height / 2 / PIXELS_PER_UNIT - edge_margin;
    double to_edge = 1 / fmax(fabs(way.x) / across, fabs(way.y) / down);
    double furthest = fmin(fmin(furthest_aim, limits.range), to_edge);
    double nearest = fmin(nearest_aim, furthest);
    double distance = nearest + (furthest - nearest) * share;
    return (Point){way.x * distance, way.y * distance};
}

Point pad_aim_update(PadAim *aim, const Gamepads *pads, Direction stepping, AimLimits limits)
{
    StickPush push = pads->aim;
    double length = hypot(push.x, push.y);
    if (length > firm_push)
        *aim = (PadAim){atan2(push.y, push.x), true};
    if (gamepads_is_aiming(pads)) {
        double share = fmin((length - STICK_DEAD_ZONE) / (full_push - STICK_DEAD_ZONE), 1);
        return stick_aim_offset((Point){push.x / length, push.y / length}, share, limits);
    }
    Tile way = tile_toward((Tile){0, 0}, stepping == DIRECTION_NONE ? DIRECTION_EAST : stepping, 1);
    if (stepping == DIRECTION_NONE)
        aim->has_aimed = false;
    else if (!aim->has_aimed)
        aim->angle = atan2(way.y, way.x);
    return stick_aim_offset((Point){cos(aim->angle), sin(aim->angle)}, 1, limits);
}
