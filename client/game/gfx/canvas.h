/* A canvas is a surface to draw on, and this module draws plain shapes on it. There are two: one
 * for the world, and an overlay for the HUD and the menus. Coordinates are in canvas pixels, but
 * shapes are rasterised at the display's own resolution, so they stay sharp at any window size. */
#pragma once

#include "client/game/gfx/letterbox.h"

#include <SDL.h>

typedef SDL_Color Colour;

typedef struct Canvas {
    SDL_Renderer *renderer;
    Letterbox letterbox;
    bool steady; /* nothing that is drawn on it may flash, blink or flicker */
} Canvas;

/* The whole of the world's canvas. */
#define CANVAS_AREA ((Area){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

/* The part that is in the window. */
static inline Area canvas_area(const Canvas *canvas)
{
    return canvas->letterbox.shown;
}

/* The display's pixels that an area covers. */
SDL_Rect canvas_output_rect(const Canvas *canvas, Area area);

/* Blanks the bars, and keeps what is drawn next out of them. */
void canvas_clear(const Canvas *canvas);

void canvas_fill(const Canvas *canvas, Area area, Colour colour);

/* The border lies inside the area. */
void canvas_frame(const Canvas *canvas, Area area, double thickness, Colour colour);

/* A disc with a rim, built of large square dots like the rest of the pixel art. */
void canvas_disc(const Canvas *canvas, Pixel centre, double radius, Colour fill, Colour rim);
