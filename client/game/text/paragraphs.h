/* Breaks a long text into pages. Each of its paragraphs ends with '\n', and is never split. */
#pragma once

#include "client/game/text/font.h"

typedef struct TextPage {
    const char *start, *end;
    TextStyle style; /* smaller than was asked for, if one paragraph would not fit otherwise */
    double height;
} TextPage;

/* As many paragraphs from the start of `text` as fit in a box, and at least one if it has any. */
TextPage paragraphs_fit(Font *font, TextStyle style, const char *text, double width, double height);

/* `corner` is the top left. */
void paragraphs_draw(Font *font, const TextPage *page, Pixel corner);
