/* Text on the canvas, in the system's sans-serif font. A string is rendered once and kept, so text
 * that does not change costs one copy a frame. */
#pragma once

#include "client/game/canvas.h"

typedef struct Font Font;

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    int size; /* in the canvas's pixels */
    Colour colour;
    Align align;
    int max_width; /* longer text is cut off; 0 for no limit */
    bool wraps;    /* at max_width, and upward, instead of being cut off */
} TextStyle;

/* The canvas must outlive the font. NULL if the system has none. */
Font *font_open(const Canvas *canvas, Problem *problem);
void font_close(Font *font);

/* `at` is on the text's bottom edge. Gives the height that it took. */
double font_print(Font *font, Pixel at, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);
