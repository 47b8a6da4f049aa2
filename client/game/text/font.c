#include "client/game/text/font.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LABEL_COUNT = 256, LABEL_TEXT_SIZE = 400, OPENING_SIZE = 16 };

/* A string rendered in white, which takes its colour as it is copied. Sizes are in real pixels, so
 * a resized window gets sharp new labels and the old ones age out. */
typedef struct Label {
    int size, wrap_width;
    char text[LABEL_TEXT_SIZE];
    SDL_Texture *texture; /* NULL if the text shows nothing */
    int width, height;
    uint64_t last_use;
} Label;

struct Font {
    const Canvas *canvas;
    TTF_Font *face;
    uint64_t uses;
    Label labels[LABEL_COUNT];
};

static TTF_Font *open_best_face(FcConfig *config)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:bold");
    FcConfigSubstitute(config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *match = FcFontMatch(config, wanted, &result);
    FcPatternDestroy(wanted);
    if (!match)
        return NULL;

    TTF_Font *face = NULL;
    FcChar8 *path;
    int index = 0;
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    if (FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch)
        face = TTF_OpenFontIndex((const char *)path, OPENING_SIZE, index);
    FcPatternDestroy(match);
    return face;
}

static TTF_Font *open_system_face(void)
{
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config)
        return NULL;
    TTF_Font *face = open_best_face(config);
    FcConfigDestroy(config);
    return face;
}

Font *font_open(const Canvas *canvas, Problem *problem)
{
    TTF_Font *face = TTF_Init() == 0 ? open_system_face() : NULL;
    if (!face) {
        TTF_Quit();
        problem_set(problem, "No font was found. Install one, such as fonts-dejavu-core.");
        return NULL;
    }
    Font *font = allocate(1, sizeof *font);
    font->canvas = canvas;
    font->face = face;
    return font;
}

static void label_clear(Label *label)
{
    if (label->texture)
        SDL_DestroyTexture(label->texture);
    *label = (Label){0};
}

void font_close(Font *font)
{
    if (!font)
        return;
    for (size_t i = 0; i < LABEL_COUNT; i++)
        label_clear(&font->labels[i]);
    TTF_CloseFont(font->face);
    TTF_Quit();
    free(font);
}

static void label_render(Label *label, Font *font)
{
    Colour white = {255, 255, 255, SDL_ALPHA_OPAQUE};
    TTF_SetFontSize(font->face, label->size);
    SDL_Surface *surface =
        TTF_RenderUTF8_Blended_Wrapped(font->face, label->text, white, (Uint32)label->wrap_width);
    if (!surface)
        return;
    label->texture = SDL_CreateTextureFromSurface(font->canvas->renderer, surface);
    label->width = surface->w;
    label->height = surface->h;
    SDL_FreeSurface(surface);
}

/* Finds the label, or renders it in place of the one that has gone unused the longest. */
static Label *label_for(Font *font, const char *text, int size, int wrap_width)
{
    Label *stalest = font->labels;
    for (Label *label = font->labels; label < font->labels + LABEL_COUNT; label++) {
        if (label->size == size && label->wrap_width == wrap_width &&
            strcmp(label->text, text) == 0)
            return label;
        if (label->last_use < stalest->last_use)
            stalest = label;
    }
    label_clear(stalest);
    stalest->size = size;
    stalest->wrap_width = wrap_width;
    snprintf(stalest->text, sizeof stalest->text, "%s", text);
    label_render(stalest, font);
    return stalest;
}

static void label_copy(const Label *label, SDL_Renderer *renderer, SDL_Rect to, Colour colour)
{
    SDL_SetTextureColorMod(label->texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(label->texture, colour.a);
    SDL_RenderCopy(renderer, label->texture, &(SDL_Rect){0, 0, to.w, to.h}, &to);
}

double font_print(Font *font, Pixel at, TextStyle style, const char *format, ...)
{
    char text[LABEL_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const Letterbox *letterbox = &font->canvas->letterbox;
    int size = (int)ceil(style.size * letterbox->scale);
    int max_width = (int)ceil(style.max_width * letterbox->scale);
    Label *label = label_for(font, text, size, style.wraps ? max_width : 0);
    label->last_use = ++font->uses;
    if (!label->texture)
        return 0;

    Pixel anchor = letterbox_to_output(letterbox, at);
    int width = max_width ? MIN(label->width, max_width) : label->width;
    int indent = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTRE ? width / 2 : width;
    SDL_Rect to = {(int)lround(anchor.x) - indent, (int)lround(anchor.y) - label->height, width,
                   label->height};
    /* A shadow keeps it readable over anything. */
    label_copy(label, font->canvas->renderer, (SDL_Rect){to.x + 1, to.y + 1, to.w, to.h},
               (Colour){0, 0, 0, style.colour.a});
    label_copy(label, font->canvas->renderer, to, style.colour);
    return label->height / letterbox->scale;
}

double font_width(Font *font, TextStyle style, const char *format, ...)
{
    char text[LABEL_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    double scale = font->canvas->letterbox.scale;
    int width = 0;
    TTF_SetFontSize(font->face, (int)ceil(style.size * scale));
    TTF_SizeUTF8(font->face, text, &width, NULL);
    return width / scale;
}
