#include "client/game/gfx/palette.h"
#include "client/game/platform/text_input.h"
#include "client/game/text/text_field.h"
#include "client/game/unicode/bidi.h"
#include "client/game/unicode/grapheme.h"

#include <math.h>
#include <string.h>

enum { CARET_WIDTH = 2 };

static const Micros blink = 530 * MILLISECOND;

/* The line as it is drawn: masked if need be, and with the composition in place. */
typedef struct DisplayText {
    char text[FIELD_MAX_SIZE + COMPOSITION_SIZE];
    size_t length;
    size_t composition, caret; /* the composition runs from the one to the other */
} DisplayText;

static void append(DisplayText *display, const char *text, size_t length, bool masked)
{
    for (size_t at = 0; at < length;) {
        size_t after = grapheme_after(text, at), end = MIN(after, length);
        size_t count = masked ? 1 : end - at;
        memcpy(display->text + display->length, masked ? "*" : text + at, count);
        display->length += count;
        at = end;
    }
}

static DisplayText display_text_of(const TextField *field)
{
    DisplayText display = {0};
    const char *rest = field->text + field->cursor;
    append(&display, field->text, field->cursor, field->masked);
    display.composition = display.length;
    append(&display, field->composition, strlen(field->composition), field->masked);
    display.caret = display.length;
    append(&display, rest, strlen(rest), field->masked);
    return display;
}

static double bottom_of_line(Area area, TextStyle text)
{
    return area.y + (area.height + font_line_height(text)) / 2;
}

static SDL_Rect window_rect(const Canvas *canvas, Area area)
{
    Area points = letterbox_to_window(&canvas->letterbox, area);
    return (SDL_Rect){(int)points.x, (int)points.y, MAX((int)points.width, 1), (int)points.height};
}

/* Where the line's left end goes. It keeps to the side on which it begins, unless that would put
 * the caret outside the area. */
static double scrolled_left(Area area, double width, double caret_x, bool right_to_left)
{
    double room = area.width - CARET_WIDTH;
    return area.x + CLAMP(right_to_left ? room - width : 0, -caret_x, room - caret_x);
}

static void draw_focused(const TextField *field, const DisplayText *display, const Canvas *canvas,
                         Font *font, Area area, TextStyle text, Micros now)
{
    double height = font_height(font, text, " "), top = area.y + (area.height - height) / 2;
    double width = font_width(font, text, "%s", display->text);
    double caret_x = font_caret_x(font, text, display->text, display->caret);
    double left = scrolled_left(area, width, caret_x, bidi_starts_right_to_left(display->text));

    SDL_Rect outer, inner = canvas_output_rect(canvas, (Area){area.x - 1, 0, area.width + 1, 1});
    SDL_RenderGetClipRect(canvas->renderer, &outer);
    SDL_RenderSetClipRect(canvas->renderer, &(SDL_Rect){inner.x, outer.y, inner.w, outer.h});
    if (field->selected)
        canvas_fill(canvas, (Area){left, top, width, height}, colour_faded(text.colour, 0.3));
    font_print(font, (Pixel){left, bottom_of_line(area, text)}, text, "%s", display->text);
    if (display->composition < display->caret) {
        double from = font_caret_x(font, text, display->text, display->composition);
        Area underline = {left + fmin(from, caret_x), top + height - 1, fabs(caret_x - from), 1};
        canvas_fill(canvas, underline, text.colour);
    }
    SDL_RenderSetClipRect(canvas->renderer, &outer);

    Area caret = {left + caret_x, top + 1, CARET_WIDTH, height - 2};
    if (canvas->steady || now / blink % 2 == 0)
        canvas_fill(canvas, caret, text.colour);
    text_input_place(window_rect(canvas, area), window_rect(canvas, caret));
}

void text_field_draw(const TextField *field, const Canvas *canvas, Font *font, Area area,
                     FieldStyle style, Micros now)
{
    TextStyle text = {.size = style.size, .colour = style.colour}, cut = text;
    cut.max_width = (int)area.width;
    Pixel at = {area.x, bottom_of_line(area, text)};
    DisplayText display = display_text_of(field);
    if (display.length == 0 && style.placeholder) {
        cut.colour = colour_faded(style.colour, 0.4);
        font_print(font, pixel_offset(at, 2 * CARET_WIDTH, 0), cut, "%s", style.placeholder);
    }
    if (style.focused) {
        draw_focused(field, &display, canvas, font, area, text, now);
        return;
    }
    if (bidi_starts_right_to_left(display.text)) {
        cut.align = ALIGN_RIGHT;
        at.x += area.width - CARET_WIDTH;
    }
    font_print(font, at, cut, "%s", display.text);
}
