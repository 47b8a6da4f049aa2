#include "client/game/gfx/letterbox.h"

#include <math.h>

Letterbox letterbox_fit(PixelSize window, PixelSize output)
{
    /* A window that is being made or minimised can have no size. */
    double width = MAX(output.width, 1), height = MAX(output.height, 1);
    double scale = fmin(width / CANVAS_WIDTH, height / CANVAS_HEIGHT);
    return (Letterbox){
        .origin = {round((width - CANVAS_WIDTH * scale) / 2),
                   round((height - CANVAS_HEIGHT * scale) / 2)},
        .scale = scale,
        .density = {width / MAX(window.width, 1), height / MAX(window.height, 1)},
    };
}

Pixel letterbox_to_output(const Letterbox *letterbox, Pixel at)
{
    return pixel_offset(letterbox->origin, at.x * letterbox->scale, at.y * letterbox->scale);
}

Pixel letterbox_from_window(const Letterbox *letterbox, Pixel cursor)
{
    return (Pixel){(cursor.x * letterbox->density.x - letterbox->origin.x) / letterbox->scale,
                   (cursor.y * letterbox->density.y - letterbox->origin.y) / letterbox->scale};
}
