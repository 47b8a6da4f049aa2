/* A bar with a pip for each point. */
#pragma once

#include "client/game/gfx/canvas.h"

/* It is `value / most` full. */
void draw_meter(const Canvas *canvas, Area area, int value, int most, Colour colour);
