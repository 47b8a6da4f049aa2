/* The pixel font is built in, so text appears even on a system with no fonts. It covers
 * printable ASCII. Each of its dots is a whole number of display pixels, so it stays sharp. */
#pragma once

#include "client/game/gfx/text_bitmap.h"

bool pixel_font_has(int32_t code_point);

/* `size` is in display pixels. An accented letter loses its accent, and any other character that
 * the font lacks is an empty box. */
TextBitmap pixel_font_render(int32_t code_point, int size);
