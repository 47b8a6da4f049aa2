#include "client/game/world/draw.h"

void draw_pickup(const Frame *frame, const Effects *effects, const Sight *sight)
{
    (void)effects;
    Pixel at = camera_to_canvas(frame->camera, sight->at);
    canvas_disc(frame->canvas, at, 13, colour_faded(palette.health, 0.2));
    canvas_fill(frame->canvas, area_around(at, 18, 6), palette.health);
    canvas_fill(frame->canvas, area_around(at, 6, 18), palette.health);
}
