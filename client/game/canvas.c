#include "client/game/canvas.h"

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
    SDL_Rect inside = canvas_output_rect(canvas, CANVAS_AREA);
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

void canvas_oval(const Canvas *canvas, Area area, Colour colour)
{
    SDL_Rect rect = canvas_output_rect(canvas, area);
    use_colour(canvas, colour);
    for (int row = 0; row < rect.h; row++) {
        double y = (2.0 * row + 1) / rect.h - 1;
        int inset = (int)lround((1 - sqrt(1 - y * y)) * rect.w / 2);
        SDL_Rect span = {rect.x + inset, rect.y + row, rect.w - 2 * inset, 1};
        if (span.w > 0)
            SDL_RenderFillRect(canvas->renderer, &span);
    }
}

void canvas_disc(const Canvas *canvas, Pixel centre, double radius, Colour colour)
{
    canvas_oval(canvas, area_around(centre, 2 * radius, 2 * radius), colour);
}

static SDL_Vertex vertex(const Canvas *canvas, Pixel at, Colour colour)
{
    Pixel output = letterbox_to_output(&canvas->letterbox, at);
    return (SDL_Vertex){.position = {(float)round(output.x), (float)round(output.y)},
                        .color = colour};
}

void canvas_triangle(const Canvas *canvas, Pixel a, Pixel b, Pixel c, Colour colour)
{
    SDL_Vertex corners[] = {vertex(canvas, a, colour), vertex(canvas, b, colour),
                            vertex(canvas, c, colour)};
    use_colour(canvas, colour);
    SDL_RenderGeometry(canvas->renderer, NULL, corners, (int)COUNT_OF(corners), NULL, 0);
}
