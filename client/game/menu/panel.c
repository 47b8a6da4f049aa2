#include "client/game/menu/panel.h"

#include "client/game/input/prompt.h"

#include <math.h>
#include <string.h>

enum { EDGE = 2, HINTS_HEIGHT = 28, SCREEN_MARGIN = 8 };

static bool is_small(Viewport viewport)
{
    return viewport_is_narrow(viewport) || viewport_is_short(viewport);
}

static double heading_height(Viewport viewport)
{
    return is_small(viewport) ? 48 : 64;
}

static bool shows_keys(Viewport viewport)
{
    return !viewport.touch && !is_small(viewport);
}

Panel panel_place(Viewport viewport, double width, double body_height, double rise)
{
    double heading = heading_height(viewport), margin = is_small(viewport) ? 16 : PANEL_MARGIN;
    double height = heading + body_height + (shows_keys(viewport) ? HINTS_HEIGHT + EDGE : 0);
    Area area = area_around((Pixel){viewport.width / 2, viewport.height / 2},
                            fmin(width, viewport.width - 2 * SCREEN_MARGIN), height);
    area.y -= CLAMP(area.y - SCREEN_MARGIN, 0, rise);
    return (Panel){area, {area.x + margin, area.y + heading, area.width - 2 * margin, body_height}};
}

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
    double height = heading_height(context->viewport);
    canvas_fill(canvas, canvas_area(canvas), colour_faded(palette.outline, 0.35));
    canvas_fill(canvas, (Area){area.x + 6, area.y + 8, area.width, area.height}, palette.shadow);
    draw_plate(canvas, area, colour_between(palette.outline, palette.empty, 0.18), palette.empty);

    Area band = {area.x + EDGE, area.y + EDGE, area.width - 2 * EDGE, height - 2 * EDGE};
    canvas_fill(canvas, band, colour_between(palette.outline, palette.empty, 0.45));
    canvas_fill(canvas, (Area){band.x, band.y + band.height, band.width, EDGE}, palette.fire);
    TextStyle style = {.size = is_small(context->viewport) ? 20 : 30,
                       .colour = palette.flame,
                       .align = ALIGN_CENTRE,
                       .pixel = true};
    Pixel at = {area.x + area.width / 2, area.y + (height + font_line_height(style)) / 2};
    font_print(context->font, at, style, "%s", heading);
    draw_key_hints(context, (Area){band.x, area.y, band.width, area.height - EDGE}, keys);
}

void draw_key_hints(const DrawContext *context, Area area, const char *keys)
{
    if (!shows_keys(context->viewport))
        return;
    double bottom = area.y + area.height;
    canvas_fill(context->canvas, (Area){area.x, bottom - HINTS_HEIGHT, area.width, HINTS_HEIGHT},
                palette.outline);
    TextStyle style = {.size = 13, .colour = palette.faint_text, .align = ALIGN_CENTRE};
    Pixel at = {area.x + area.width / 2, bottom - 6};
    const char *select = prompt_for_pad_button(context->device, PAD_SOUTH);
    if (!device_is_pad(context->device))
        font_print(context->font, at, style, "%s", keys);
    else if (strstr(keys, "Esc"))
        font_print(context->font, at, style, "D-pad: choose      %s: select      %s: back", select,
                   prompt_for_pad_button(context->device, PAD_EAST));
    else
        font_print(context->font, at, style, "D-pad: choose      %s: select", select);
}

void panel_draw_identity(const DrawContext *context, Panel panel, const char *fingerprint)
{
    if (!fingerprint[0])
        return;
    TextStyle style = {.size = viewport_is_narrow(context->viewport) ? 9 : 11,
                       .colour = palette.faint_text,
                       .align = ALIGN_RIGHT};
    Pixel at = {panel.area.x + panel.area.width - 10, (panel.area.y + panel.body.y) / 2};
    font_print(context->font, at, style, "Your identity");
    at.y += font_line_height(style);
    font_print(context->font, at, style, "%s", fingerprint);
}
