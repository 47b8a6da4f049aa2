/* An emblem is a small shape that tells things apart without the help of colour. Each of the
 * players' colours has one, and so has each kind of thing on the minimap. */
#pragma once

#include "client/game/gfx/canvas.h"

/* An emblem is a square of this many dots, of which the outermost are its dark backing. */
enum { EMBLEM_DOTS = 9 };

/* Draws the emblem of the colour with that number, in that colour. `side` is in canvas pixels. */
void emblem_draw_player(const Canvas *canvas, Pixel centre, double side, uint32_t colour,
                        double opacity);

/* Draws a smaller shape for an enemy or a pickup, with one canvas pixel to a dot. */
void emblem_draw_kind(const Canvas *canvas, Pixel centre, int entity_kind);

/* Fills the area with a player's colour, and puts its emblem in the middle. */
void emblem_draw_swatch(const Canvas *canvas, Area area, uint32_t colour);
