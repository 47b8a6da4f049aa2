#include "client/game/menu/menu_draw.h"

#include "client/game/menu/panel.h"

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

static void draw_list_row(const DrawContext *context, const MenuItem *item, ItemStyle item_style)
{
    draw_plate(context->canvas, item->area, item_style.fill,
               item_style.focused ? item_style.edge : item_style.fill);
    item->draw(item, context);
}

/* The label ends at `control_x`, where the row's control begins. */
static void draw_row(const DrawContext *context, const MenuItem *item, ItemStyle item_style,
                     double control_x)
{
    draw_plate(context->canvas, item->area, item_style.fill,
               item_style.focused ? item_style.edge : item_style.fill);
    TextStyle style = {.size = 17,
                       .colour = palette.text,
                       .max_width = (int)(control_x - item->area.x) - PADDING - 4};
    print_in(context, item->area, style, item->label);
}

static void draw_switch(const DrawContext *context, const MenuItem *item, ItemStyle item_style)
{
    Area area = item->area;
    bool on = *item->value;
    Area slot = {area.x + area.width - 104, area.y + area.height / 2 - 11, 44, 22};
    draw_row(context, item, item_style, slot.x);
    draw_plate(context->canvas, slot, on ? palette.fire : palette.outline, palette.outline);
    canvas_fill(context->canvas, (Area){slot.x + (on ? 24 : 4), slot.y + 4, 16, 14},
                on ? palette.text : palette.faint_text);
    Colour colour = on ? palette.text : palette.faint_text;
    print_in(context, area, (TextStyle){.size = 16, .colour = colour, .align = ALIGN_RIGHT},
             on ? "On" : "Off");
}

static void draw_slider(const DrawContext *context, const MenuItem *item, ItemStyle item_style)
{
    Area track = slider_track(item->area);
    draw_row(context, item, item_style, track.x - 4);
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

/* `way` is -1 for one that points left, and 1 for right. */
static void draw_arrow(const Canvas *canvas, Pixel tip, int way, Colour colour)
{
    for (int i = 0; i < 4; i++)
        canvas_fill(canvas, area_around(pixel_offset(tip, -2 * way * i, 0), 2, 2 + 4 * i), colour);
}

static void draw_choice(const DrawContext *context, const MenuItem *item, ItemStyle item_style)
{
    Area box = choice_box(item);
    draw_row(context, item, item_style, box.x);
    Colour colour = item_style.focused ? palette.flame : palette.faint_text;
    double middle = area_centre(box).y;
    if (!item->disabled) {
        draw_arrow(context->canvas, (Pixel){box.x + PADDING, middle}, -1, colour);
        draw_arrow(context->canvas, (Pixel){box.x + box.width - PADDING, middle}, 1, colour);
    }
    TextStyle style = {16, palette.text, ALIGN_CENTRE, .max_width = (int)box.width - 52};
    print_in(context, box, style, item->choices[*item->value]);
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
        [ITEM_BUTTON] = draw_button, [ITEM_ROW] = draw_list_row,  [ITEM_CHOICE] = draw_choice,
        [ITEM_SWITCH] = draw_switch, [ITEM_SLIDER] = draw_slider, [ITEM_FIELD] = draw_field,
    };
    const MenuItem *focus = menu_focused(menu);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        bool focused = item == focus, hovered = item == menu_hovered(menu);
        Colour edge = hovered ? palette.faint_text : palette.empty;
        bool armed = focused || (focus && focus->field && item->action == focus->action);
        ItemStyle item_style = {focused, armed,
                                colour_between(palette.outline, palette.empty, hovered ? 0.8 : 0.5),
                                focused ? palette.flame : edge};
        draw[item->kind](context, item, item_style);
        /* A choice that cannot be changed is still there to be read. */
        double shade = item->kind == ITEM_CHOICE ? 0.25 : 0.6;
        if (item->disabled)
            canvas_fill(context->canvas, item->area, colour_faded(palette.outline, shade));
    }
}
