#include "client/game/gfx/letterbox.h"

#include <math.h>

/* A window that is being made or minimised can have no size. */
static PixelSize at_least_one(PixelSize size)
{
    return (PixelSize){MAX(size.width, 1), MAX(size.height, 1)};
}

static double scale_to_fit(PixelSize size, double width, double height)
{
    return fmin(size.width / width, size.height / height);
}

static Letterbox centred(PixelSize window, PixelSize output, double scale, double width,
                         double height)
{
    return (Letterbox){
        .origin = {round((output.width - width * scale) / 2),
                   round((output.height - height * scale) / 2)},
        .scale = scale,
        .density = {(double)output.width / window.width, (double)output.height / window.height},
        .window = window,
        .shown = {0, 0, width, height},
    };
}

Letterbox letterbox_fit(PixelSize window, PixelSize output)
{
    output = at_least_one(output);
    return centred(at_least_one(window), output, scale_to_fit(output, CANVAS_WIDTH, CANVAS_HEIGHT),
                   CANVAS_WIDTH, CANVAS_HEIGHT);
}

Letterbox letterbox_cover(PixelSize window, PixelSize output)
{
    output = at_least_one(output);
    double scale = fmax((double)output.width / CANVAS_WIDTH, (double)output.height / CANVAS_HEIGHT);
    Letterbox letterbox = centred(at_least_one(window), output, scale, CANVAS_WIDTH, CANVAS_HEIGHT);
    letterbox.shown = (Area){-letterbox.origin.x / scale, -letterbox.origin.y / scale,
                             output.width / scale, output.height / scale};
    return letterbox;
}

Letterbox letterbox_reflow(PixelSize window, PixelSize output)
{
    window = at_least_one(window);
    output = at_least_one(output);
    double density = (double)output.width / window.width;
    double largest = fmax(scale_to_fit(output, LANDSCAPE_WIDTH, LANDSCAPE_HEIGHT),
                          scale_to_fit(output, PORTRAIT_WIDTH, PORTRAIT_HEIGHT));
    double scale = fmax(scale_to_fit(output, CANVAS_WIDTH, CANVAS_HEIGHT), fmin(density, largest));
    return centred(window, output, scale, output.width / scale, output.height / scale);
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

Area letterbox_to_window(const Letterbox *letterbox, Area area)
{
    Pixel corner = letterbox_to_output(letterbox, (Pixel){area.x, area.y});
    Pixel density = letterbox->density;
    return (Area){corner.x / density.x, corner.y / density.y,
                  area.width * letterbox->scale / density.x,
                  area.height * letterbox->scale / density.y};
}

Pixel letterbox_from_finger(const Letterbox *letterbox, double across, double down)
{
    return letterbox_from_window(
        letterbox, (Pixel){across * letterbox->window.width, down * letterbox->window.height});
}

Pixel letterbox_convert(const Letterbox *from, const Letterbox *to, Pixel at)
{
    Pixel output = letterbox_to_output(from, at);
    return (Pixel){(output.x - to->origin.x) / to->scale, (output.y - to->origin.y) / to->scale};
}
