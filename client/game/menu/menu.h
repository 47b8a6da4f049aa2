/* A menu is the set of items on a screen. Each screen lays its items out. The menu then moves the
 * focus, edits the items' values and reports the action that the player chose. Every item works
 * with the keyboard alone, with the mouse, by touch and with a gamepad. */
#pragma once

#include "client/game/menu/menu_item.h"

enum { MENU_MAX_ITEMS = 64, MENU_TEXT_SIZE = 8192, ITEM_NAME_SIZE = 96 };

/* All zero is empty. It is too large for the stack, and must not move once it has items. */
typedef struct Menu {
    MenuItem items[MENU_MAX_ITEMS]; /* in the order that Tab visits them */
    size_t count, focus;
    MenuAction escape;
    bool is_grid;     /* the arrow keys move by position, as a gamepad always does */
    bool is_sequence; /* even a gamepad goes in Tab's order, since choices are side by side */
    bool escaped;     /* the last action was `escape`, and came from no item */
    bool dragging;    /* the focused slider */
    bool pointing;    /* the mouse has moved since the last key, and is at `cursor` */
    Pixel cursor;
    bool touched; /* `finger` came down on the item at `touched_index`, and has not lifted */
    SDL_FingerID finger;
    size_t touched_index;
    char focus_name[ITEM_NAME_SIZE]; /* during a layout */
    char texts[MENU_TEXT_SIZE];
    size_t texts_used;
} Menu;

/* Empties it for another screen. */
void menu_reset(Menu *menu);

/* Add a screen's items between these two, as often as every frame. The focus stays on the item of
 * the same name, or else near where it was, and any drag goes on. */
void menu_begin_layout(Menu *menu);
void menu_end_layout(Menu *menu);

void menu_add(Menu *menu, MenuItem item);
void menu_add_button(Menu *menu, const char *name, const char *label, Area area, MenuAction action);

/* Makes a name or a label that lasts until the next layout. Together they must fit in the menu. */
const char *menu_text(Menu *menu, const char *format, ...) PRINTF_LIKE(2, 3);

/* NULL if the menu has no such item. */
const MenuItem *menu_find(const Menu *menu, const char *name);

/* NULL if the menu has no item that is enabled. */
const MenuItem *menu_focused(const Menu *menu);

/* The item must exist. If it is disabled, the focus stays where it is. */
void menu_focus_on(Menu *menu, const char *name);

/* The enabled item under the mouse, or NULL. */
const MenuItem *menu_hovered(const Menu *menu);

/* For a menu that lies over the game: whether the event is a click or a touch on one of its items.
 */
bool menu_takes_pointer(const Menu *menu, const SDL_Event *event, const Letterbox *letterbox);

MenuAction menu_handle(Menu *menu, const SDL_Event *event, const Letterbox *letterbox);

/* The item that gave menu_handle's last action, or NULL if that was the menu's `escape`. */
const MenuItem *menu_activated(const Menu *menu);
