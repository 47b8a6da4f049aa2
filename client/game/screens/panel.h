/* These functions draw the panels and boxes that all the screens share, so that they look alike. */
#pragma once

#include "client/game/gfx/palette.h"
#include "client/game/screens/draw_context.h"

enum { PANEL_MARGIN = 32 };

/* A box with its corners cut, like the rest of the pixel art. */
void draw_plate(const Canvas *canvas, Area area, Colour fill, Colour edge);

/* Darkens whatever is behind. The heading takes the top 64 pixels, and the keys the bottom 30. */
void panel_draw(const DrawContext *context, Area area, const char *heading, const char *keys);

/* Names the keys, along the bottom of an area. */
void draw_key_hints(const DrawContext *context, Area area, const char *keys);
