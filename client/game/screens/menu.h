/* The things on a screen that can be worked, by the keyboard alone or by the mouse. A screen lays
 * them out; the menu moves the focus, edits their values and says what was asked for. */
#pragma once

#include "client/game/screens/screen.h"
#include "client/game/settings/server_list.h"
#include "client/game/text/text_field.h"

/* What a screen is drawn with. */
typedef struct Brush {
    const Canvas *canvas;
    Font *font;
    Micros now;
} Brush;

typedef enum ItemKind { ITEM_BUTTON, ITEM_SERVER, ITEM_SWITCH, ITEM_SLIDER, ITEM_FIELD } ItemKind;

/* What it points to must outlive the menu. */
typedef struct Item {
    const char *name; /* in the trace */
    const char *label;
    ItemKind kind;
    Area area;
    Action action;  /* of a button or a server; of Enter, in a field */
    int32_t *value; /* 0 or 1 for a switch, and a percentage for a slider */
    TextField *field;
    const char *hint; /* in a field that is empty */
    const ServerRow *server;
} Item;

enum { MENU_MAX_ITEMS = 16 };

typedef struct Menu {
    Item items[MENU_MAX_ITEMS]; /* in the order that Tab visits them */
    size_t count, focus;
    Action escape;
    bool dragging; /* the focused slider */
    bool pointing; /* the mouse has moved since the last key, and is at `cursor` */
    Pixel cursor;
} Menu;

void menu_add(Menu *menu, Item item);
void menu_add_button(Menu *menu, const char *name, const char *label, Area area, Action action);

/* NULL if the menu is empty. */
const Item *menu_focused(const Menu *menu);

/* The item must exist. */
void menu_focus_on(Menu *menu, const char *name);

/* The item under the mouse, or NULL. */
const Item *menu_hovered(const Menu *menu);

Action menu_handle(Menu *menu, const SDL_Event *event, const Letterbox *letterbox);
void menu_draw(const Menu *menu, const Brush *brush);

/* The part of a slider that its knob runs along. */
static inline Area slider_track(Area item)
{
    return (Area){item.x + item.width - 236, item.y + item.height / 2 - 4, 160, 8};
}
