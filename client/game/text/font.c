#include "client/game/text/font.h"

#include "client/game/text/run_cache.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { TEXT_SIZE = 768, MOST_LINES = 24 };

/* The part of a style's size that lies below the baseline. */
static const double descent = 0.27;

struct Font {
    const Canvas *canvas;
    SystemFonts *system_fonts;
    RunCache cache;
};

/* A text that is being laid out. Sizes are in display pixels. */
typedef struct TextLayout {
    Font *font;
    TextStyle style;
    int size, max_width;
    char text[TEXT_SIZE];
} TextLayout;

/* The bytes of the text that make one line. */
typedef struct LineSpan {
    size_t start, end;
    int width;
} LineSpan;

Font *font_open(const Canvas *canvas)
{
    Font *font = allocate(1, sizeof *font);
    font->canvas = canvas;
    font->system_fonts = system_fonts_open();
    return font;
}

void font_close(Font *font)
{
    if (!font)
        return;
    run_cache_clear(&font->cache);
    system_fonts_close(font->system_fonts);
    free(font);
}

uint64_t font_render_count(const Font *font)
{
    return font->cache.renders;
}

/* Fonts have whole accented letters and Korean syllables more often than they have the parts. */
static void compose(char text[TEXT_SIZE])
{
    utf8proc_int32_t code_points[TEXT_SIZE + 1];
    utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strlen(text),
                           code_points, TEXT_SIZE, options);
    if (count < 0 || count > TEXT_SIZE)
        return;
    utf8proc_ssize_t length = utf8proc_reencode(code_points, count, options);
    if (length >= 0 && length < TEXT_SIZE)
        memcpy(text, code_points, (size_t)length + 1);
}

PRINTF_LIKE(3, 0)
static TextLayout layout_of(Font *font, TextStyle style, const char *format, va_list arguments)
{
    double scale = font->canvas->letterbox.scale;
    TextLayout layout = {font, style, MAX(1, (int)lround(style.size * scale)),
                         style.max_width ? (int)ceil(style.max_width * scale) : INT_MAX, ""};
    vsnprintf(layout.text, sizeof layout.text, format, arguments);
    compose(layout.text);
    return layout;
}

static const CachedRun *cached_run_of(const TextLayout *layout, TextRun run)
{
    Font *font = layout->font;
    return run_cache_get(&font->cache, font->system_fonts, font->canvas->renderer, &run,
                         layout->size);
}

static const CachedRun *take_run(const TextLayout *layout, size_t *at)
{
    return cached_run_of(
        layout, run_take(layout->font->system_fonts, layout->style.pixel, layout->text, at));
}

static const CachedRun *take_grapheme(const TextLayout *layout, const char *text, size_t *at)
{
    return cached_run_of(
        layout, run_take_grapheme(layout->font->system_fonts, layout->style.pixel, text, at));
}

/* As much as fits, broken at the last space if there is one. It takes at least one run. */
static LineSpan fit_line(const TextLayout *layout, size_t start, int max_width)
{
    LineSpan line = {start, start, 0}, to_space = line;
    while (layout->text[line.end] && layout->text[line.end] != '\n') {
        if (layout->text[line.end] == ' ')
            to_space = line;
        size_t end = line.end;
        int width = line.width + take_run(layout, &end)->advance;
        if (width > max_width && line.end > start)
            return to_space.end > start ? to_space : line;
        line = (LineSpan){start, end, width};
    }
    return line;
}

static void draw_run(const TextLayout *layout, const CachedRun *cached, SDL_Point *pen)
{
    SDL_Rect to = {pen->x + cached->place.x, pen->y + cached->place.y, cached->place.w,
                   cached->place.h};
    pen->x += cached->advance;
    if (!cached->texture)
        return;
    Colour colour = layout->style.colour;
    SDL_SetTextureColorMod(cached->texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(cached->texture, colour.a);
    SDL_RenderCopy(layout->font->canvas->renderer, cached->texture, NULL, &to);
}

/* Goes by graphemes, so that it can stop inside a word, and ends with three dots. */
static void draw_truncated(const TextLayout *layout, LineSpan line, SDL_Point pen)
{
    CachedRun dot = *take_grapheme(layout, ".", &(size_t){0});
    int limit = pen.x + layout->max_width - 3 * dot.advance;
    for (size_t at = line.start; at < line.end;) {
        const CachedRun *cached = take_grapheme(layout, layout->text, &at);
        if (pen.x + cached->advance > limit)
            break;
        draw_run(layout, cached, &pen);
    }
    for (int i = 0; i < 3; i++)
        draw_run(layout, cached_run_of(layout, dot.run), &pen);
}

static void draw_line(const TextLayout *layout, LineSpan line, Pixel at)
{
    Align align = layout->style.align;
    int width = MIN(line.width, layout->max_width);
    int indent = align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? width / 2 : width;
    Pixel anchor = letterbox_to_output(&layout->font->canvas->letterbox, at);
    SDL_Point pen = {(int)lround(anchor.x) - indent,
                     (int)lround(anchor.y - descent * layout->size)};
    if (line.width > layout->max_width)
        draw_truncated(layout, line, pen);
    else
        for (size_t next = line.start; next < line.end;)
            draw_run(layout, take_run(layout, &next), &pen);
}

static int break_lines(const TextLayout *layout, LineSpan lines[MOST_LINES])
{
    int count = 0;
    for (size_t start = 0; layout->text[start] && count < MOST_LINES; count++) {
        lines[count] = fit_line(layout, start, layout->style.wraps ? layout->max_width : INT_MAX);
        start = lines[count].end;
        start += layout->text[start] == ' ' || layout->text[start] == '\n';
    }
    return count;
}

double font_print(Font *font, Pixel at, TextStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    TextLayout layout = layout_of(font, style, format, arguments);
    va_end(arguments);

    LineSpan lines[MOST_LINES];
    int count = break_lines(&layout, lines);
    double height = font_line_height(style);
    for (int i = 0; i < count; i++)
        draw_line(&layout, lines[i], pixel_offset(at, 0, (i + 1 - count) * height));
    return count * height;
}

double font_height(Font *font, TextStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    TextLayout layout = layout_of(font, style, format, arguments);
    va_end(arguments);
    LineSpan lines[MOST_LINES];
    return break_lines(&layout, lines) * font_line_height(style);
}

double font_width(Font *font, TextStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    TextLayout layout = layout_of(font, style, format, arguments);
    va_end(arguments);
    return fit_line(&layout, 0, INT_MAX).width / font->canvas->letterbox.scale;
}
