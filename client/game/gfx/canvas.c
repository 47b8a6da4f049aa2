#include "client/game/gfx/canvas.h"

#include <math.h>

static void use_colour(const Canvas *canvas, Colour colour)
{
    /* Blending is what the software renderer is slowest at, so solid colours go without. */
    bool solid = colour.a == SDL_ALPHA_OPAQUE;
    SDL_SetRenderDrawBlendMode(canvas->renderer, solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
}

/* Rounding the edges, and not the size, leaves no seam between neighbours at any scale. */
SDL_Rect canvas_output_rect(const Canvas *canvas, Area area)
{
    Pixel corner = {area.x, area.y};
    Pixel low = letterbox_to_output(&canvas->letterbox, corner);
    Pixel high =
        letterbox_to_output(&canvas->letterbox, pixel_offset(corner, area.width, area.height));
    int left = (int)lround(low.x), top = (int)lround(low.y);
    return (SDL_Rect){left, top, (int)lround(high.x) - left, (int)lround(high.y) - top};
}

void canvas_clear(const Canvas *canvas)
{
    use_colour(canvas, (Colour){0, 0, 0, SDL_ALPHA_OPAQUE});
    SDL_RenderClear(canvas->renderer);
    SDL_Rect inside = canvas_output_rect(canvas, canvas_area(canvas));
    SDL_RenderSetClipRect(canvas->renderer, &inside);
}

void canvas_fill(const Canvas *canvas, Area area, Colour colour)
{
    SDL_Rect rect = canvas_output_rect(canvas, area);
    if (SDL_RectEmpty(&rect))
        return;
    use_colour(canvas, colour);
    SDL_RenderFillRect(canvas->renderer, &rect);
}

void canvas_frame(const Canvas *canvas, Area area, double thickness, Colour colour)
{
    double right = area.x + area.width - thickness, bottom = area.y + area.height - thickness;
    double between = area.height - 2 * thickness;
    canvas_fill(canvas, (Area){area.x, area.y, area.width, thickness}, colour);
    canvas_fill(canvas, (Area){area.x, bottom, area.width, thickness}, colour);
    canvas_fill(canvas, (Area){area.x, area.y + thickness, thickness, between}, colour);
    canvas_fill(canvas, (Area){right, area.y + thickness, thickness, between}, colour);
}

/* Half the width, in whole dots, of the row of a disc that is `y` dots from its middle. */
static double half_row(double radius, double y)
{
    return fabs(y) < radius ? round(sqrt(radius * radius - y * y)) : 0;
}

void canvas_disc(const Canvas *canvas, Pixel centre, double radius, Colour fill, Colour rim)
{
    enum { DOT = 3 };
    int dots = (int)lround(radius / DOT);
    for (int row = -dots; row < dots; row++) {
        double outer = DOT * half_row(dots, row + 0.5), inner = DOT * half_row(dots - 1, row + 0.5);
        double y = centre.y + row * DOT;
        canvas_fill(canvas, (Area){centre.x - outer, y, outer - inner, DOT}, rim);
        canvas_fill(canvas, (Area){centre.x - inner, y, 2 * inner, DOT}, fill);
        canvas_fill(canvas, (Area){centre.x + inner, y, outer - inner, DOT}, rim);
    }
}
