/* Draws a meter, such as a health bar, with one segment for each point. */
#pragma once

#include "client/game/gfx/canvas.h"

/* The meter is filled to `value / most`. */
void draw_meter(const Canvas *canvas, Area area, int value, int most, Colour colour);
