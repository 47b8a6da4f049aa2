/* Draws text on the canvas, in any script for which the system has a font, and otherwise in the
 * built-in pixel font. Text is outlined so that it can be read on any background, and is
 * rendered at the display's own resolution. Rendered words are cached, so text that does not
 * change costs only texture copies.
 *
 * Each string among a format's arguments finds its own direction, so a Hebrew or Arabic name leaves
 * the words around it in order. A name in a text that is put together beforehand needs
 * BIDI_ISOLATED (unicode/bidi.h). */
#pragma once

#include "client/game/gfx/canvas.h"

typedef struct Font Font;

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    int size; /* in the canvas's pixels */
    Colour colour;
    Align align;
    int max_width; /* longer text is cut off; 0 for no limit */
    bool wraps;    /* at max_width, and upward, instead of being cut off */
    /* The pixel font, for headings and numbers. It has ASCII, and leaves the rest to the system's
     * fonts. Its dots are size / 10, so sizes of 20, 30, 40 and so on suit it. */
    bool pixel;
} TextStyle;

/* The canvas must outlive the font. */
Font *font_open(const Canvas *canvas);
void font_close(Font *font);

/* Makes all but headings a quarter larger. A line that would then be cut off grows less. */
void font_set_large(Font *font, bool large);

/* `at` is on the text's bottom edge. Returns the height that it took. */
double font_print(Font *font, Pixel at, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);

double font_height(Font *font, TextStyle style, const char *format, ...) PRINTF_LIKE(3, 4);

/* The width on one line, even if that is more than the style's max_width. */
double font_width(Font *font, TextStyle style, const char *format, ...) PRINTF_LIKE(3, 4);

/* How far from the left of a line its caret is, when `offset` bytes come before that. */
double font_caret_x(Font *font, TextStyle style, const char *text, size_t offset);

/* At the usual size. Use font_height to stack lines, since large text is taller. */
static inline double font_line_height(TextStyle style)
{
    return style.size * 1.25;
}

/* Counts the runs that missed the cache. During steady play it does not grow. */
uint64_t font_render_count(const Font *font);
