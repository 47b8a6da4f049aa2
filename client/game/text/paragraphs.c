#include "client/game/text/paragraphs.h"

#include <string.h>

enum { LEAST_SIZE = 8, GAP = 3 };

static int length_of(const char *paragraph)
{
    return (int)strcspn(paragraph, "\n");
}

static double height_of(Font *font, TextStyle style, const char *paragraph)
{
    return font_height(font, style, "%.*s", length_of(paragraph), paragraph);
}

TextPage paragraphs_fit(Font *font, TextStyle style, const char *text, double width, double height)
{
    style.max_width = (int)width;
    style.wraps = true;
    while (style.size > LEAST_SIZE && height_of(font, style, text) > height)
        style.size--;
    TextPage page = {text, text, style, -GAP};
    while (*page.end) {
        double taller = page.height + GAP + height_of(font, style, page.end);
        if (taller > height && page.end > text)
            break;
        page.height = taller;
        page.end += length_of(page.end) + 1;
    }
    return page;
}

void paragraphs_draw(Font *font, const TextPage *page, Pixel corner)
{
    for (const char *text = page->start; text < page->end; text += length_of(text) + 1) {
        corner.y += height_of(font, page->style, text);
        font_print(font, corner, page->style, "%.*s", length_of(text), text);
        corner.y += GAP;
    }
}
