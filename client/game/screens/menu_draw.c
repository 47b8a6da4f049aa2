#include "client/game/screens/menu_draw.h"

#include "client/game/screens/panel.h"
#include "client/game/screens/server_table.h"

#include <stdio.h>

enum { PADDING = 14 };

typedef struct ItemStyle {
    bool focused;
    bool armed; /* Enter would press it, from wherever the focus is */
    Colour fill, edge;
} ItemStyle;

/* Level with the middle of the area. */
static void print_in(const DrawContext *context, Area area, TextStyle style, const char *text)
{
    double across[] = {[ALIGN_LEFT] = PADDING,
                       [ALIGN_CENTRE] = area.width / 2,
                       [ALIGN_RIGHT] = area.width - PADDING};
    Pixel at = {area.x + across[style.align], area.y + (area.height + font_line_height(style)) / 2};
    font_print(context->font, at, style, "%s", text);
}

static void draw_button(const DrawContext *context, const MenuItem *item, ItemStyle item_style)
{
    Area area = item->area;
    Colour fill =
        item_style.armed ? colour_between(palette.outline, palette.fire, 0.75) : item_style.fill;
    draw_plate(context->canvas, area, fill, item_style.edge);
    canvas_fill(context->canvas, (Area){area.x + 2, area.y + area.height - 6, area.width - 4, 4},
                colour_between(fill, palette.outline, 0.4));
    area.height -= 2;
    TextStyle style = {.size = 20, .colour = palette.text, .align = ALIGN_CENTRE, .pixel = true};
    print_in(context, area, style, item->label);
}

static void draw_server(const DrawContext *context, const MenuItem *item, ItemStyle item_style)
{
    draw_plate(context->canvas, item->area, item_style.fill,
               item_style.focused ? item_style.edge : item_style.fill);
    server_row_draw(item->server, item->area, context);
}

/* The right of a row is kept free, for its control. */
static void draw_row(const DrawContext *context, const MenuItem *item, ItemStyle item_style)
{
    draw_plate(context->canvas, item->area, item_style.fill,
               item_style.focused ? item_style.edge : item_style.fill);
    TextStyle style = {
        .size = 17, .colour = palette.text, .max_width = (int)item->area.width - 150};
    print_in(context, item->area, style, item->label);
}

static void draw_switch(const DrawContext *context, const MenuItem *item, ItemStyle item_style)
{
    draw_row(context, item, item_style);
    Area area = item->area;
    bool on = *item->value;
    Area slot = {area.x + area.width - 120, area.y + area.height / 2 - 11, 44, 22};
    draw_plate(context->canvas, slot, on ? palette.fire : palette.outline, palette.outline);
    canvas_fill(context->canvas, (Area){slot.x + (on ? 24 : 4), slot.y + 4, 16, 14},
                on ? palette.text : palette.faint_text);
    Colour colour = on ? palette.text : palette.faint_text;
    print_in(context, area, (TextStyle){.size = 16, .colour = colour, .align = ALIGN_RIGHT},
             on ? "On" : "Off");
}

static void draw_slider(const DrawContext *context, const MenuItem *item, ItemStyle item_style)
{
    draw_row(context, item, item_style);
    Area track = slider_track(item->area);
    canvas_fill(context->canvas, track, palette.outline);
    track.width *= *item->value / 100.0;
    canvas_fill(context->canvas, track, palette.fire);
    Pixel knob = {track.x + track.width, track.y + track.height / 2};
    draw_plate(context->canvas, area_around(knob, 14, 24), palette.text, palette.outline);
    char percent[16];
    snprintf(percent, sizeof percent, "%d%%", *item->value);
    print_in(context, item->area,
             (TextStyle){.size = 16, .colour = palette.text, .align = ALIGN_RIGHT}, percent);
}

static void draw_field(const DrawContext *context, const MenuItem *item, ItemStyle item_style)
{
    Area area = item->area;
    TextStyle label = {.size = 15,
                       .colour = item_style.focused ? palette.flame : palette.faint_text};
    font_print(context->font, (Pixel){area.x + 2, area.y - 4}, label, "%s", item->label);
    draw_plate(context->canvas, area, palette.outline, item_style.edge);
    Area inside = {area.x + PADDING, area.y + 4, area.width - 2 * PADDING, area.height - 8};
    FieldStyle style = {18, palette.text, item_style.focused, item->hint};
    text_field_draw(item->field, context->canvas, context->font, inside, style, context->now);
}

void menu_draw(const Menu *menu, const DrawContext *context)
{
    static void (*const draw[])(const DrawContext *, const MenuItem *, ItemStyle) = {
        [ITEM_BUTTON] = draw_button, [ITEM_SERVER] = draw_server, [ITEM_SWITCH] = draw_switch,
        [ITEM_SLIDER] = draw_slider, [ITEM_FIELD] = draw_field,
    };
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        bool focused = item == menu_focused(menu), hovered = item == menu_hovered(menu);
        Colour edge = hovered ? palette.faint_text : palette.empty;
        bool armed = item->action == menu_focused(menu)->action;
        ItemStyle item_style = {focused, armed,
                                colour_between(palette.outline, palette.empty, hovered ? 0.8 : 0.5),
                                focused ? palette.flame : edge};
        draw[item->kind](context, item, item_style);
    }
}
