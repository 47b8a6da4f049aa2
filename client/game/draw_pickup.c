#include "client/game/draw.h"

void draw_pickup(const Scene *scene, const Sight *sight)
{
    Pixel at = camera_to_canvas(scene->camera, sight->at);
    canvas_disc(scene->canvas, at, 13, colour_faded(palette.health, 0.2));
    canvas_fill(scene->canvas, area_around(at, 18, 6), palette.health);
    canvas_fill(scene->canvas, area_around(at, 6, 18), palette.health);
}
