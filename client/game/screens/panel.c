#include "client/game/screens/panel.h"

enum { EDGE = 2, HEADING_HEIGHT = 64, HINTS_HEIGHT = 28 };

void draw_plate(const Canvas *canvas, Area area, Colour fill, Colour edge)
{
    Area inside = {area.x + EDGE, area.y + EDGE, area.width - 2 * EDGE, area.height - 2 * EDGE};
    canvas_fill(canvas, inside, fill);
    canvas_fill(canvas, (Area){inside.x, area.y, inside.width, EDGE}, edge);
    canvas_fill(canvas, (Area){inside.x, inside.y + inside.height, inside.width, EDGE}, edge);
    canvas_fill(canvas, (Area){area.x, inside.y, EDGE, inside.height}, edge);
    canvas_fill(canvas, (Area){inside.x + inside.width, inside.y, EDGE, inside.height}, edge);
}

void panel_draw(const DrawContext *context, Area area, const char *heading, const char *keys)
{
    const Canvas *canvas = context->canvas;
    canvas_fill(canvas, CANVAS_AREA, colour_faded(palette.outline, 0.35));
    canvas_fill(canvas, (Area){area.x + 6, area.y + 8, area.width, area.height}, palette.shadow);
    draw_plate(canvas, area, colour_between(palette.outline, palette.empty, 0.18), palette.empty);

    Area band = {area.x + EDGE, area.y + EDGE, area.width - 2 * EDGE, HEADING_HEIGHT - 2 * EDGE};
    canvas_fill(canvas, band, colour_between(palette.outline, palette.empty, 0.45));
    canvas_fill(canvas, (Area){band.x, band.y + band.height, band.width, EDGE}, palette.fire);
    TextStyle style = {.size = 30, .colour = palette.flame, .align = ALIGN_CENTRE, .pixel = true};
    Pixel at = {area.x + area.width / 2, area.y + (HEADING_HEIGHT + font_line_height(style)) / 2};
    font_print(context->font, at, style, "%s", heading);
    draw_key_hints(context, (Area){band.x, area.y, band.width, area.height - EDGE}, keys);
}

void draw_key_hints(const DrawContext *context, Area area, const char *keys)
{
    double bottom = area.y + area.height;
    canvas_fill(context->canvas, (Area){area.x, bottom - HINTS_HEIGHT, area.width, HINTS_HEIGHT},
                palette.outline);
    TextStyle style = {.size = 13, .colour = palette.faint_text, .align = ALIGN_CENTRE};
    font_print(context->font, (Pixel){area.x + area.width / 2, bottom - 6}, style, "%s", keys);
}
