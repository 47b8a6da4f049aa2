/* A menu is the set of buttons, switches, sliders and text fields on a screen. Each screen lays
 * its items out. The menu then moves the focus, edits the items' values and reports the action
 * that the player chose. Every item works with the keyboard alone, with the mouse, and by
 * touch. */
#pragma once

#include "client/game/screens/screen.h"
#include "client/game/settings/server_list.h"
#include "client/game/text/text_field.h"

typedef enum MenuItemKind {
    ITEM_BUTTON,
    ITEM_SERVER,
    ITEM_SWITCH,
    ITEM_SLIDER,
    ITEM_FIELD
} MenuItemKind;

/* What it points to must outlive the menu. */
typedef struct MenuItem {
    const char *name; /* in the trace */
    const char *label;
    MenuItemKind kind;
    Area area;
    MenuAction action; /* of a button or a server; of Enter, in a field */
    int32_t *value;    /* 0 or 1 for a switch, and a percentage for a slider */
    TextField *field;
    const char *hint; /* in a field that is empty */
    const ServerRow *server;
} MenuItem;

enum { MENU_MAX_ITEMS = 16 };

typedef struct Menu {
    MenuItem items[MENU_MAX_ITEMS]; /* in the order that Tab visits them */
    size_t count, focus;
    MenuAction escape;
    bool dragging; /* the focused slider */
    bool pointing; /* the mouse has moved since the last key, and is at `cursor` */
    Pixel cursor;
    bool touched; /* `finger` came down on the item at `touched_index`, and has not lifted */
    SDL_FingerID finger;
    size_t touched_index;
} Menu;

void menu_add(Menu *menu, MenuItem item);
void menu_add_button(Menu *menu, const char *name, const char *label, Area area, MenuAction action);

/* Takes the items of a fresh layout of the same screen, and keeps the focus and any drag. */
void menu_replace_items(Menu *menu, const Menu *fresh);

/* NULL if the menu is empty. */
const MenuItem *menu_focused(const Menu *menu);

/* The item must exist. */
void menu_focus_on(Menu *menu, const char *name);

/* The item under the mouse, or NULL. */
const MenuItem *menu_hovered(const Menu *menu);

MenuAction menu_handle(Menu *menu, const SDL_Event *event, const Letterbox *letterbox);

/* The part of a slider that its knob runs along. */
static inline Area slider_track(Area item)
{
    double width = MIN(item.width - 176, 160);
    return (Area){item.x + item.width - 76 - width, item.y + item.height / 2 - 4, width, 8};
}
