#include "client/game/gfx/palette.h"
#include "client/game/platform/text_input.h"
#include "client/game/text/text_field.h"
#include "client/game/unicode/grapheme.h"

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

static double width_of(Font *font, TextStyle style, const DisplayText *display, size_t start,
                       size_t end)
{
    return font_width(font, style, "%.*s", (int)(end - start), display->text + start);
}

/* The first byte to draw, such that the caret comes within the width. */
static size_t scroll(Font *font, TextStyle style, const DisplayText *display, double width)
{
    double excess = width_of(font, style, display, 0, display->caret) - width;
    size_t start = 0;
    while (excess > 0 && start < display->caret) {
        size_t after = grapheme_after(display->text, start), end = MIN(after, display->caret);
        excess -= width_of(font, style, display, start, end);
        start = end;
    }
    return start;
}

static SDL_Rect window_rect(const Canvas *canvas, Area area)
{
    Area points = letterbox_to_window(&canvas->letterbox, area);
    return (SDL_Rect){(int)points.x, (int)points.y, MAX((int)points.width, 1), (int)points.height};
}

void text_field_draw(const TextField *field, const Canvas *canvas, Font *font, Area area,
                     FieldStyle style, Micros now)
{
    TextStyle text = {.size = style.size, .colour = style.colour, .max_width = (int)area.width};
    double height = font_line_height(text), top = area.y + (area.height - height) / 2;
    Pixel at = {area.x, top + height};
    DisplayText display = display_text_of(field);
    /* The margin is for the dots that end a line which goes on past the caret. */
    size_t start = style.focused ? scroll(font, text, &display, area.width - 2 * style.size) : 0;
    double caret_x = width_of(font, text, &display, start, display.caret);

    if (style.focused && field->selected)
        canvas_fill(canvas, (Area){area.x, top, caret_x, height}, colour_faded(style.colour, 0.3));
    if (display.length == 0 && style.placeholder) {
        text.colour = colour_faded(style.colour, 0.4);
        font_print(font, pixel_offset(at, 2 * CARET_WIDTH, 0), text, "%s", style.placeholder);
    }
    font_print(font, at, text, "%s", display.text + start);
    if (!style.focused)
        return;

    double composed =
        width_of(font, text, &display, MAX(start, display.composition), display.caret);
    canvas_fill(canvas, (Area){area.x + caret_x - composed, at.y - 1, composed, 1}, style.colour);
    Area caret = {area.x + caret_x, top + 1, CARET_WIDTH, height - 2};
    if (now / blink % 2 == 0)
        canvas_fill(canvas, caret, style.colour);
    text_input_place(window_rect(canvas, area), window_rect(canvas, caret));
}
