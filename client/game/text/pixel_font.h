/* The font that is always there: printable ASCII, in dots that are a whole number of real pixels.
 */
#pragma once

#include "client/game/text/ink.h"

bool pixel_font_has(int32_t code_point);

/* `size` is in real pixels. An accented letter loses its accent, and any other character that the
 * font lacks is an empty box. */
Ink pixel_font_render(int32_t code_point, int size);
