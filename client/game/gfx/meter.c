#include "client/game/gfx/meter.h"

#include "client/game/gfx/palette.h"

void draw_meter(const Canvas *canvas, Area area, int value, int most, Colour colour)
{
    enum { MOST_PIPS = 12 };
    canvas_fill(canvas, (Area){area.x - 1, area.y - 1, area.width + 2, area.height + 2},
                palette.outline);
    canvas_fill(canvas, area, palette.empty);
    double pip = area.width / MAX(most, 1);
    canvas_fill(canvas, (Area){area.x, area.y, pip * MIN(value, most), area.height}, colour);
    if (most > MOST_PIPS)
        return;
    double gap = area.height > 8 ? 2 : 1;
    for (int i = 1; i < most; i++)
        canvas_fill(canvas, (Area){area.x + i * pip - gap / 2, area.y, gap, area.height},
                    palette.outline);
}
