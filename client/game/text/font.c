#include "client/game/text/font.h"

#include "client/game/text/text_layout.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Headings, from this size up, are large enough already. */
enum { HEADING_SIZE = 20 };

/* The part of a style's size that lies below the baseline. */
static const double descent = 0.27;
static const double enlargement = 1.25;

struct Font {
    const Canvas *canvas;
    bool large;
    TextLayout layout;
};

/* The lines of the text that is in the font's layout. */
typedef struct TextBlock {
    LineSpan lines[MOST_LINES];
    int count;
    int max_width;      /* in display pixels */
    double line_height; /* in the canvas's */
} TextBlock;

Font *font_open(const Canvas *canvas)
{
    Font *font = allocate(1, sizeof *font);
    font->canvas = canvas;
    font->layout.renderer = canvas->renderer;
    font->layout.system_fonts = system_fonts_open();
    return font;
}

void font_close(Font *font)
{
    if (!font)
        return;
    run_cache_clear(&font->layout.cache);
    system_fonts_close(font->layout.system_fonts);
    free(font);
}

void font_set_large(Font *font, bool large)
{
    font->large = large;
}

uint64_t font_render_count(const Font *font)
{
    return font->layout.cache.renders;
}

static TextBlock block_at(Font *font, TextStyle style, double zoom)
{
    double scale = font->canvas->letterbox.scale;
    font->layout.size = MAX(1, (int)lround(style.size * zoom * scale));
    font->layout.pixel = style.pixel;
    TextBlock block = {.max_width = style.max_width ? (int)ceil(style.max_width * scale) : INT_MAX,
                       .line_height = font_line_height(style) * zoom};
    block.count = text_layout_break_lines(&font->layout, style.wraps ? block.max_width : INT_MAX,
                                          block.lines);
    return block;
}

static bool is_cut_off(const TextBlock *block)
{
    for (int i = 0; i < block->count; i++)
        if (block->lines[i].width > block->max_width)
            return true;
    return false;
}

/* Large text gives way, in two steps, where it would be cut off. */
static TextBlock block_of(Font *font, TextStyle style)
{
    enum { STEPS = 2 };
    bool enlarged = font->large && !style.pixel && style.size < HEADING_SIZE;
    for (int step = enlarged ? STEPS : 0;; step--) {
        TextBlock block = block_at(font, style, 1 + (enlargement - 1) * step / STEPS);
        if (step == 0 || !is_cut_off(&block))
            return block;
    }
}

PRINTF_LIKE(2, 3) static void set_text(Font *font, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_layout_set(&font->layout, format, arguments);
    va_end(arguments);
}

static void draw_run(Font *font, const PlacedRun *placed, SDL_Point origin, Colour colour)
{
    const CachedRun *cached = text_layout_render(&font->layout, &placed->run);
    if (!cached->texture)
        return;
    SDL_Rect to = {origin.x + placed->x + cached->place.x, origin.y + cached->place.y,
                   cached->place.w, cached->place.h};
    SDL_SetTextureColorMod(cached->texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(cached->texture, colour.a);
    SDL_RenderCopy(font->canvas->renderer, cached->texture, NULL, &to);
}

static void draw_line(Font *font, TextStyle style, LineSpan line, int max_width, Pixel at)
{
    TextLayout *layout = &font->layout;
    int width = text_layout_place(layout, line, max_width);
    int indent = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTRE ? width / 2 : width;
    Pixel anchor = letterbox_to_output(&font->canvas->letterbox, at);
    SDL_Point origin = {(int)lround(anchor.x) - indent,
                        (int)lround(anchor.y - descent * layout->size)};
    for (int i = 0; i < layout->run_count; i++)
        draw_run(font, &layout->runs[i], origin, style.colour);
}

double font_print(Font *font, Pixel at, TextStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_layout_set(&font->layout, format, arguments);
    va_end(arguments);

    TextBlock block = block_of(font, style);
    /* A large line grows both ways, so that it stays in the middle of whatever it was put in. */
    at.y += (block.line_height - font_line_height(style)) / 2;
    for (int i = 0; i < block.count; i++)
        draw_line(font, style, block.lines[i], block.max_width,
                  pixel_offset(at, 0, (i + 1 - block.count) * block.line_height));
    return block.count * block.line_height;
}

double font_height(Font *font, TextStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_layout_set(&font->layout, format, arguments);
    va_end(arguments);
    TextBlock block = block_of(font, style);
    return block.count * block.line_height;
}

double font_width(Font *font, TextStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_layout_set(&font->layout, format, arguments);
    va_end(arguments);
    if (style.wraps)
        style.max_width = 0;
    TextBlock block = block_of(font, style);
    return block.lines[0].width / font->canvas->letterbox.scale;
}

double font_caret_x(Font *font, TextStyle style, const char *text, size_t offset)
{
    /* The layout's copy is composed, and so can be shorter. */
    set_text(font, "%.*s", (int)offset, text);
    offset = strlen(font->layout.text);
    set_text(font, "%s", text);
    style.max_width = 0;
    text_layout_place(&font->layout, block_of(font, style).lines[0], INT_MAX);
    return text_layout_caret_x(&font->layout, offset) / font->canvas->letterbox.scale;
}
