/* The canvas is the fixed-size surface on which everything is drawn, and this module draws
 * rectangles on it. Coordinates are in canvas pixels, but the shapes are rasterised at the
 * display's own resolution, so they stay sharp at any window size. */
#pragma once

#include "client/game/gfx/letterbox.h"

#include <SDL.h>

typedef SDL_Color Colour;

typedef struct Area {
    double x, y, width, height;
} Area;

typedef struct Canvas {
    SDL_Renderer *renderer;
    Letterbox letterbox;
} Canvas;

#define CANVAS_AREA ((Area){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

static inline Area area_around(Pixel centre, double width, double height)
{
    return (Area){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline bool canvas_contains(Pixel at)
{
    return at.x >= 0 && at.x < CANVAS_WIDTH && at.y >= 0 && at.y < CANVAS_HEIGHT;
}

/* The display's pixels that an area covers. */
SDL_Rect canvas_output_rect(const Canvas *canvas, Area area);

/* Blanks the bars, and keeps what is drawn next out of them. */
void canvas_clear(const Canvas *canvas);

void canvas_fill(const Canvas *canvas, Area area, Colour colour);

/* The border lies inside the area. */
void canvas_frame(const Canvas *canvas, Area area, double thickness, Colour colour);
