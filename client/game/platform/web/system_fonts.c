/* The browser draws the text, and finds a font for each character itself, so there is one face. */
#include "client/game/platform/system_fonts.h"

#include "client/game/platform/web/page.h"

#include <stdio.h>
#include <stdlib.h>

struct SystemFonts {
    int face;
};

SystemFonts *system_fonts_open(void)
{
    return allocate(1, sizeof(SystemFonts));
}

void system_fonts_close(SystemFonts *fonts)
{
    free(fonts);
}

int system_fonts_choose(const SystemFonts *fonts, const char *grapheme, size_t length)
{
    (void)grapheme;
    (void)length;
    return fonts->face;
}

TextBitmap system_fonts_render(SystemFonts *fonts, int face, int size, const char *text,
                               bool right_to_left)
{
    (void)fonts;
    (void)face;
    /* The override gives punctuation the direction that the layout found for it. */
    char directed[128];
    snprintf(directed, sizeof directed, right_to_left ? "\xe2\x80\xae%s\xe2\x80\xac" : "%s", text);
    TextExtent extent;
    page_text_measure(directed, size, &extent);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, extent.width, extent.height, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        return (TextBitmap){0};
    page_text_draw(directed, size, surface->pixels);
    return (TextBitmap){.surface = surface,
                        .baseline = extent.baseline,
                        .advance = extent.advance,
                        .outline = MAX(1, size / 14)};
}
