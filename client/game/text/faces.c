#include "client/game/text/faces.h"

#include "client/game/text/grapheme.h"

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

struct Faces {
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

static void add_face(Faces *faces, const FcPattern *pattern)
{
    /* Bitmap fonts, colour emoji among them, come in sizes of their own. */
    FcBool outline = FcFalse;
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    Face face = {0};
    FcPatternGetInteger(pattern, FC_INDEX, 0, &face.index);
    if (outline && FcPatternGetString(pattern, FC_FILE, 0, &face.path) == FcResultMatch &&
        FcPatternGetCharSet(pattern, FC_CHARSET, 0, &face.characters) == FcResultMatch)
        faces->items[faces->count++] = face;
}

Faces *faces_open(void)
{
    Faces *faces = allocate(1, sizeof *faces);
    if (TTF_Init() == 0)
        faces->config = FcInitLoadConfigAndFonts();
    if (faces->config)
        faces->set = sort_fonts(faces->config);
    for (int i = 0; faces->set && i < faces->set->nfont && faces->count < MOST_FACES; i++)
        add_face(faces, faces->set->fonts[i]);
    return faces;
}

void faces_close(Faces *faces)
{
    for (int i = 0; i < faces->count; i++)
        if (faces->items[i].opened)
            TTF_CloseFont(faces->items[i].opened);
    if (faces->set)
        FcFontSetDestroy(faces->set);
    if (faces->config)
        FcConfigDestroy(faces->config);
    TTF_Quit();
    free(faces);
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

int faces_choose(const Faces *faces, const char *grapheme, size_t length)
{
    int partial = NO_FACE;
    for (int i = 0; i < faces->count; i++) {
        size_t covered = coverage(&faces->items[i], grapheme, length);
        if (covered >= length)
            return i;
        if (covered > 0 && partial == NO_FACE)
            partial = i;
    }
    return partial;
}

Ink faces_render(Faces *faces, int face, int size, const char *text)
{
    Face *chosen = &faces->items[face];
    if (!chosen->opened)
        chosen->opened = TTF_OpenFontIndex((const char *)chosen->path, size, chosen->index);
    if (!chosen->opened || TTF_SetFontSize(chosen->opened, size) != 0)
        return (Ink){0};
    Colour white = {255, 255, 255, SDL_ALPHA_OPAQUE};
    SDL_Surface *surface = TTF_RenderUTF8_Blended(chosen->opened, text, white);
    return (Ink){.surface = surface,
                 .baseline = TTF_FontAscent(chosen->opened),
                 .advance = surface ? surface->w : 0,
                 .outline = MAX(1, size / 14)};
}
