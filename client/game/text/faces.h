/* The system's fonts, in the order in which fontconfig would use them for bold sans-serif text.
 * Each is opened when it is first needed. */
#pragma once

#include "client/game/text/outline.h"

typedef struct SystemFonts SystemFonts;

enum { NO_FACE = -1 };

/* A system with no fonts gives a Faces that has none. */
SystemFonts *system_fonts_open(void);
void system_fonts_close(SystemFonts *system_fonts);

/* The first that has all of a grapheme, or failing that its base character, or NO_FACE. */
int system_fonts_choose(const SystemFonts *system_fonts, const char *grapheme, size_t length);

/* `size` is in display pixels. The Ink has no surface if the font cannot be read. */
TextBitmap system_fonts_render(SystemFonts *system_fonts, int face, int size, const char *text);
