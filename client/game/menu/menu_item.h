/* A MenuItem describes one button, row, switch, slider, choice or text field of a menu. */
#pragma once

#include "client/game/menu/draw_context.h"
#include "client/game/menu/menu_action.h"
#include "client/game/text/text_field.h"

typedef enum MenuItemKind {
    ITEM_BUTTON,
    ITEM_ROW, /* a plain plate, whose contents the screen draws */
    ITEM_SWITCH,
    ITEM_SLIDER,
    ITEM_CHOICE, /* left and right, or a click, go round its labelled values */
    ITEM_FIELD
} MenuItemKind;

typedef struct MenuItem MenuItem;

/* What it points to must last until the menu's next layout. menu_text makes such texts. */
struct MenuItem {
    const char *name; /* in the trace; no two in a menu are the same */
    const char *label;
    MenuItemKind kind;
    Area area;
    /* Of a button or a row, and of Enter in a field. A switch, a slider or a choice that has one
     * reports it in place of ACTION_ADJUST when its value changes. */
    MenuAction action;
    int32_t *value; /* 0 or 1 for a switch, a percentage for a slider, or an index of `choices` */
    const char *const *choices;
    int32_t choice_count;
    TextField *field;
    const char *hint; /* in a field that is empty; otherwise for the screen to show */
    void (*draw)(const MenuItem *item, const DrawContext *context); /* of a row */
    const void *context; /* this and `index` are the screen's own */
    size_t index;
    bool disabled; /* it is drawn faintly, and cannot take the focus or be pressed */
};

/* The part of a slider that its knob runs along. */
static inline Area slider_track(Area item)
{
    double width = MIN(item.width - 196, 160);
    return (Area){item.x + item.width - 84 - width, item.y + item.height / 2 - 4, width, 8};
}

/* The part of a choice that shows its value, with an arrow at each end. It is the whole of one
 * that has no label. */
static inline Area choice_box(const MenuItem *item)
{
    Area area = item->area;
    double width = item->label[0] ? MIN(area.width / 2, 220) : area.width;
    return (Area){area.x + area.width - width, area.y, width, area.height};
}
