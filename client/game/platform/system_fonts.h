/* Finds the system's bold sans-serif fonts and renders short pieces of text with them. A face is
 * one font, known by a small number. Layout, outlines and caching are left to text/. */
#pragma once

#include "client/game/gfx/text_bitmap.h"

typedef struct SystemFonts SystemFonts;

enum { NO_FACE = -1 };

/* It succeeds even on a system with no fonts, where every choice is then NO_FACE. */
SystemFonts *system_fonts_open(void);
void system_fonts_close(SystemFonts *fonts);

/* Returns the most preferred face that has the whole grapheme, or failing that its base character,
 * or else NO_FACE. It is called for each grapheme in each frame, so it must be cheap. */
int system_fonts_choose(const SystemFonts *fonts, const char *grapheme, size_t length);

/* `size` is in display pixels. The bitmap has no surface if the font cannot be read. The text
 * is in the order in which it is read, and the font joins and mirrors its characters. */
TextBitmap system_fonts_render(SystemFonts *fonts, int face, int size, const char *text,
                               bool right_to_left);
