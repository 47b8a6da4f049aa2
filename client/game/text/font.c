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
    Faces *faces;
    RunCache cache;
};

/* A text being set. Sizes are in real pixels. */
typedef struct Setting {
    Font *font;
    TextStyle style;
    int size, max_width;
    char text[TEXT_SIZE];
} Setting;

/* The bytes of the text that make one line. */
typedef struct Span {
    size_t start, end;
    int width;
} Span;

Font *font_open(const Canvas *canvas)
{
    Font *font = allocate(1, sizeof *font);
    font->canvas = canvas;
    font->faces = faces_open();
    return font;
}

void font_close(Font *font)
{
    if (!font)
        return;
    run_cache_clear(&font->cache);
    faces_close(font->faces);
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
static Setting setting_of(Font *font, TextStyle style, const char *format, va_list arguments)
{
    double scale = font->canvas->letterbox.scale;
    Setting setting = {font, style, MAX(1, (int)lround(style.size * scale)),
                       style.max_width ? (int)ceil(style.max_width * scale) : INT_MAX, ""};
    vsnprintf(setting.text, sizeof setting.text, format, arguments);
    compose(setting.text);
    return setting;
}

static const Stamp *stamp_of(const Setting *setting, Run run)
{
    Font *font = setting->font;
    return run_cache_get(&font->cache, font->faces, font->canvas->renderer, &run, setting->size);
}

static const Stamp *take_run(const Setting *setting, size_t *at)
{
    return stamp_of(setting,
                    run_take(setting->font->faces, setting->style.pixel, setting->text, at));
}

static const Stamp *take_grapheme(const Setting *setting, const char *text, size_t *at)
{
    return stamp_of(setting,
                    run_take_grapheme(setting->font->faces, setting->style.pixel, text, at));
}

/* As much as fits, broken at the last space if there is one. It takes at least one run. */
static Span fit_line(const Setting *setting, size_t start, int max_width)
{
    Span line = {start, start, 0}, to_space = line;
    while (setting->text[line.end] && setting->text[line.end] != '\n') {
        if (setting->text[line.end] == ' ')
            to_space = line;
        size_t end = line.end;
        int width = line.width + take_run(setting, &end)->advance;
        if (width > max_width && line.end > start)
            return to_space.end > start ? to_space : line;
        line = (Span){start, end, width};
    }
    return line;
}

static void press(const Setting *setting, const Stamp *stamp, SDL_Point *pen)
{
    SDL_Rect to = {pen->x + stamp->place.x, pen->y + stamp->place.y, stamp->place.w,
                   stamp->place.h};
    pen->x += stamp->advance;
    if (!stamp->texture)
        return;
    Colour colour = setting->style.colour;
    SDL_SetTextureColorMod(stamp->texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(stamp->texture, colour.a);
    SDL_RenderCopy(setting->font->canvas->renderer, stamp->texture, NULL, &to);
}

/* Goes by graphemes, so that it can stop inside a word, and ends with three dots. */
static void press_cut_off(const Setting *setting, Span line, SDL_Point pen)
{
    Stamp dot = *take_grapheme(setting, ".", &(size_t){0});
    int limit = pen.x + setting->max_width - 3 * dot.advance;
    for (size_t at = line.start; at < line.end;) {
        const Stamp *stamp = take_grapheme(setting, setting->text, &at);
        if (pen.x + stamp->advance > limit)
            break;
        press(setting, stamp, &pen);
    }
    for (int i = 0; i < 3; i++)
        press(setting, stamp_of(setting, dot.run), &pen);
}

static void press_line(const Setting *setting, Span line, Pixel at)
{
    Align align = setting->style.align;
    int width = MIN(line.width, setting->max_width);
    int indent = align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? width / 2 : width;
    Pixel anchor = letterbox_to_output(&setting->font->canvas->letterbox, at);
    SDL_Point pen = {(int)lround(anchor.x) - indent,
                     (int)lround(anchor.y - descent * setting->size)};
    if (line.width > setting->max_width)
        press_cut_off(setting, line, pen);
    else
        for (size_t next = line.start; next < line.end;)
            press(setting, take_run(setting, &next), &pen);
}

static int break_lines(const Setting *setting, Span lines[MOST_LINES])
{
    int count = 0;
    for (size_t start = 0; setting->text[start] && count < MOST_LINES; count++) {
        lines[count] =
            fit_line(setting, start, setting->style.wraps ? setting->max_width : INT_MAX);
        start = lines[count].end;
        start += setting->text[start] == ' ' || setting->text[start] == '\n';
    }
    return count;
}

double font_print(Font *font, Pixel at, TextStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Setting setting = setting_of(font, style, format, arguments);
    va_end(arguments);

    Span lines[MOST_LINES];
    int count = break_lines(&setting, lines);
    double height = font_line_height(style);
    for (int i = 0; i < count; i++)
        press_line(&setting, lines[i], pixel_offset(at, 0, (i + 1 - count) * height));
    return count * height;
}

double font_height(Font *font, TextStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Setting setting = setting_of(font, style, format, arguments);
    va_end(arguments);
    Span lines[MOST_LINES];
    return break_lines(&setting, lines) * font_line_height(style);
}

double font_width(Font *font, TextStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Setting setting = setting_of(font, style, format, arguments);
    va_end(arguments);
    return fit_line(&setting, 0, INT_MAX).width / font->canvas->letterbox.scale;
}
