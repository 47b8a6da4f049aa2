/* The faces are in the order in which fontconfig would use them. Each is opened on first use. */
#include "client/game/platform/system_fonts.h"

#include "client/game/unicode/grapheme.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum { MOST_FACES = 256 };

typedef struct Face {
    /* The path and the characters belong to the font set. */
    FcChar8 *path;
    FcCharSet *characters;
    int index; /* within the file */
    TTF_Font *opened;
} Face;

struct SystemFonts {
    FcConfig *config;
    FcFontSet *set;
    Face items[MOST_FACES];
    int count;
};

static FcFontSet *sort_fonts(FcConfig *config)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:bold");
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    /* Trimming leaves out each font that adds no character to those before it. */
    FcFontSet *set = FcFontSort(config, wanted, FcTrue, NULL, &result);
    FcPatternDestroy(wanted);
    return set;
}

static void add_face(SystemFonts *fonts, const FcPattern *pattern)
{
    /* Bitmap fonts, colour emoji among them, come in sizes of their own. */
    FcBool outline = FcFalse;
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    Face face = {0};
    FcPatternGetInteger(pattern, FC_INDEX, 0, &face.index);
    if (outline && FcPatternGetString(pattern, FC_FILE, 0, &face.path) == FcResultMatch &&
        FcPatternGetCharSet(pattern, FC_CHARSET, 0, &face.characters) == FcResultMatch)
        fonts->items[fonts->count++] = face;
}

SystemFonts *system_fonts_open(void)
{
    SystemFonts *fonts = allocate(1, sizeof *fonts);
    if (TTF_Init() == 0)
        fonts->config = FcInitLoadConfigAndFonts();
    if (fonts->config)
        fonts->set = sort_fonts(fonts->config);
    for (int i = 0; fonts->set && i < fonts->set->nfont && fonts->count < MOST_FACES; i++)
        add_face(fonts, fonts->set->fonts[i]);
    return fonts;
}

void system_fonts_close(SystemFonts *fonts)
{
    for (int i = 0; i < fonts->count; i++)
        if (fonts->items[i].opened)
            TTF_CloseFont(fonts->items[i].opened);
    if (fonts->set)
        FcFontSetDestroy(fonts->set);
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    TTF_Quit();
    free(fonts);
}

/* How many bytes from the start the face has characters for. */
static size_t coverage(const Face *face, const char *text, size_t length)
{
    size_t covered = 0;
    for (size_t at = 0; at < length; covered = at)
        if (!FcCharSetHasChar(face->characters, (FcChar32)code_point_next(text, &at)))
            break;
    return covered;
}

int system_fonts_choose(const SystemFonts *fonts, const char *grapheme, size_t length)
{
    int partial = NO_FACE;
    for (int i = 0; i < fonts->count; i++) {
        size_t covered = coverage(&fonts->items[i], grapheme, length);
        if (covered >= length)
            return i;
        if (covered > 0 && partial == NO_FACE)
            partial = i;
    }
    return partial;
}

TextBitmap system_fonts_render(SystemFonts *fonts, int face, int size, const char *text)
{
    Face *chosen = &fonts->items[face];
    if (!chosen->opened)
        chosen->opened = TTF_OpenFontIndex((const char *)chosen->path, size, chosen->index);
    if (!chosen->opened || TTF_SetFontSize(chosen->opened, size) != 0)
        return (TextBitmap){0};
    SDL_Color white = {255, 255, 255, SDL_ALPHA_OPAQUE};
    SDL_Surface *surface = TTF_RenderUTF8_Blended(chosen->opened, text, white);
    return (TextBitmap){.surface = surface,
                        .baseline = TTF_FontAscent(chosen->opened),
                        .advance = surface ? surface->w : 0,
                        .outline = MAX(1, size / 14)};
}
