#include "client/game/menu/neighbour.h"

#include <math.h>

/* Both are more than any distance on a screen, so they rank the candidates before distance does. */
static const double wrap_cost = 1e5, other_row_cost = 1e6;

/* Turns an area so that `side` is downward. */
static Area facing(Area area, Side side)
{
    if (side == SIDE_LEFT || side == SIDE_RIGHT)
        area = (Area){area.y, area.x, area.height, area.width};
    if (side == SIDE_UP || side == SIDE_LEFT)
        area.y = -area.y - area.height;
    return area;
}

static double cost_of(Area from, Area to, bool sideways)
{
    double ahead = to.y - from.y - from.height;
    double aside = fmax(to.x - from.x - from.width, from.x - to.x - to.width);
    bool wraps = to.y + to.height <= from.y + 1, in_line = aside < 0;
    if ((ahead < -1 && !wraps) || (sideways && wraps && !in_line))
        return INFINITY;
    return ahead + 2 * fmax(aside, 0) + fabs(area_centre(to).x - area_centre(from).x) / 1000 +
           (wraps ? wrap_cost : 0) + (sideways && !in_line ? other_row_cost : 0);
}

size_t neighbour_of(const MenuItem *items, size_t count, size_t from, Side side)
{
    size_t best = from;
    double least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        double cost = cost_of(facing(items[from].area, side), facing(items[i].area, side),
                              side == SIDE_LEFT || side == SIDE_RIGHT);
        if (i != from && !items[i].disabled && cost < least) {
            best = i;
            least = cost;
        }
    }
    return best;
}
