/* The faces are in the order in which fontconfig would use them. Each is opened on first use. */
#include "client/game/platform/system_fonts.h"

#include "client/game/unicode/grapheme.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum { MOST_FACES = 256, MOST_OPENED = 24 };

typedef struct Face {
    /* The path and the characters belong to the font set. */
    FcChar8 *path;
    FcCharSet *characters;
    int index; /* within the file */
} Face;

/* A face is opened once for each size, because changing its size throws away its cached glyphs. */
typedef struct SizedFace {
    TTF_Font *font;
    int face, size;
} SizedFace;

struct SystemFonts {
    FcConfig *config;
    FcFontSet *set;
    Face items[MOST_FACES];
    int count;
    SizedFace opened[MOST_OPENED];
    size_t oldest; /* of those, which the next replaces */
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
    for (int i = 0; i < MOST_OPENED; i++)
        if (fonts->opened[i].font)
            TTF_CloseFont(fonts->opened[i].font);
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

/* HarfBuzz joins letters by the rules of their script, and SDL_ttf does not let it guess which. */
static const char *script_of(const char *text, bool right_to_left)
{
    static const struct {
        int32_t first, last;
        const char *name;
    } blocks[] = {
        {0x590, 0x5ff, "Hebr"},   {0x700, 0x74f, "Syrc"},   {0x780, 0x7bf, "Thaa"},
        {0x7c0, 0x7ff, "Nkoo"},   {0x840, 0x85f, "Mand"},   {0x900, 0x97f, "Deva"},
        {0x980, 0x9ff, "Beng"},   {0xa00, 0xa7f, "Guru"},   {0xa80, 0xaff, "Gujr"},
        {0xb00, 0xb7f, "Orya"},   {0xb80, 0xbff, "Taml"},   {0xc00, 0xc7f, "Telu"},
        {0xc80, 0xcff, "Knda"},   {0xd00, 0xd7f, "Mlym"},   {0xd80, 0xdff, "Sinh"},
        {0xe00, 0xe7f, "Thai"},   {0xe80, 0xeff, "Laoo"},   {0xf00, 0xfff, "Tibt"},
        {0x1000, 0x109f, "Mymr"}, {0x1780, 0x17ff, "Khmr"}, {0x1e900, 0x1e95f, "Adlm"},
    };
    for (size_t at = 0; text[at];) {
        int32_t code_point = code_point_next(text, &at);
        for (size_t i = 0; i < COUNT_OF(blocks); i++)
            if (code_point >= blocks[i].first && code_point <= blocks[i].last)
                return blocks[i].name;
    }
    return right_to_left ? "Arab" : "Zzzz";
}

/* Gives NULL if the face cannot be opened. */
static TTF_Font *font_of(SystemFonts *fonts, int face, int size)
{
    for (const SizedFace *each = fonts->opened; each < fonts->opened + MOST_OPENED; each++)
        if (each->font && each->face == face && each->size == size)
            return each->font;
    SizedFace *slot = &fonts->opened[fonts->oldest];
    fonts->oldest = (fonts->oldest + 1) % MOST_OPENED;
    if (slot->font)
        TTF_CloseFont(slot->font);
    const Face *chosen = &fonts->items[face];
    *slot =
        (SizedFace){TTF_OpenFontIndex((const char *)chosen->path, size, chosen->index), face, size};
    return slot->font;
}

TextBitmap system_fonts_render(SystemFonts *fonts, int face, int size, const char *text,
                               bool right_to_left)
{
    TTF_Font *font = font_of(fonts, face, size);
    if (!font)
        return (TextBitmap){0};
    TTF_SetFontDirection(font, right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, script_of(text, right_to_left));
    SDL_Color white = {255, 255, 255, SDL_ALPHA_OPAQUE};
    SDL_Surface *surface = TTF_RenderUTF8_Blended(font, text, white);
    return (TextBitmap){.surface = surface,
                        .baseline = TTF_FontAscent(font),
                        .advance = surface ? surface->w : 0,
                        .outline = MAX(1, size / 14)};
}
