/* These functions draw the panels and boxes that all the screens share, so that they look alike. */
#pragma once

#include "client/game/gfx/palette.h"
#include "client/game/menu/draw_context.h"

enum { PANEL_MARGIN = 32 };

typedef struct Panel {
    Area area;
    Area body; /* between the heading and the keys, and inside the side margins */
} Panel;

/* Centres a panel, narrowed if need be to fit. It is then raised by up to `rise`. */
Panel panel_place(Viewport viewport, double width, double body_height, double rise);

/* A box with its corners cut, like the rest of the pixel art. */
void draw_plate(const Canvas *canvas, Area area, Colour fill, Colour edge);

/* Darkens whatever is behind. The heading takes the top 64 pixels, and the keys the bottom 30. A
 * small viewport gets a smaller heading, and neither it nor a touch screen gets the keys. */
void panel_draw(const DrawContext *context, Area area, const char *heading, const char *keys);

/* Writes the fingerprint of the player's identity beside the heading, unless it is empty. */
void panel_draw_identity(const DrawContext *context, Panel panel, const char *fingerprint);

/* Names the keys, along the bottom of an area, unless the player is using touch. A gamepad
 * works alike on every screen, so its buttons are named instead, with a way back if Esc is one. */
void draw_key_hints(const DrawContext *context, Area area, const char *keys);
