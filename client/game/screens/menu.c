#include "client/game/screens/menu.h"

#include <math.h>
#include <string.h>

enum { SLIDER_STEP = 10, SLIDER_MOST = 100, SLIDER_GRIP = 16 };

void menu_add(Menu *menu, MenuItem item)
{
    ASSERT(menu->count < MENU_MAX_ITEMS);
    menu->items[menu->count++] = item;
}

void menu_add_button(Menu *menu, const char *name, const char *label, Area area, MenuAction action)
{
    menu_add(menu, (MenuItem){name, label, ITEM_BUTTON, area, .action = action});
}

void menu_replace_items(Menu *menu, const Menu *fresh)
{
    memcpy(menu->items, fresh->items, sizeof fresh->items);
    menu->count = fresh->count;
    menu->focus = menu->count ? MIN(menu->focus, menu->count - 1) : 0;
}

const MenuItem *menu_focused(const Menu *menu)
{
    return menu->count ? &menu->items[menu->focus] : NULL;
}

static void move_focus(Menu *menu, size_t index)
{
    TextField *left = menu->items[menu->focus].field;
    if (left) {
        left->selected = false;
        left->composition[0] = '\0';
    }
    menu->focus = index;
    menu->dragging = false;
}

/* Arriving by the keyboard selects a field's text, as in any form, so that typing replaces it. */
static void arrive_by_key(Menu *menu, size_t index)
{
    move_focus(menu, index);
    TextField *field = menu->items[index].field;
    if (field) {
        field->cursor = strlen(field->text);
        field->selected = field->cursor > 0;
    }
}

void menu_focus_on(Menu *menu, const char *name)
{
    size_t index = 0;
    while (index < menu->count && strcmp(menu->items[index].name, name) != 0)
        index++;
    ASSERT(index < menu->count);
    arrive_by_key(menu, index);
}

const MenuItem *menu_hovered(const Menu *menu)
{
    for (size_t i = 0; menu->pointing && i < menu->count; i++)
        if (area_contains(menu->items[i].area, menu->cursor))
            return &menu->items[i];
    return NULL;
}

static MenuAction step_focus(Menu *menu, bool forward)
{
    arrive_by_key(menu, (menu->focus + (forward ? 1 : menu->count - 1)) % menu->count);
    return ACTION_ADJUST;
}

static MenuAction set_value(const MenuItem *item, int32_t value)
{
    int32_t old = *item->value;
    *item->value = CLAMP(value, 0, SLIDER_MOST);
    return *item->value == old ? ACTION_NONE : ACTION_ADJUST;
}

static MenuAction press(const MenuItem *item)
{
    if (item->kind == ITEM_SWITCH)
        return set_value(item, !*item->value);
    return item->field ? ACTION_NONE : item->action;
}

static MenuAction push_sideways(Menu *menu, const MenuItem *item, bool right)
{
    if (item->kind == ITEM_SLIDER)
        return set_value(item, *item->value + (right ? SLIDER_STEP : -SLIDER_STEP));
    return item->kind == ITEM_SWITCH ? set_value(item, right) : step_focus(menu, right);
}

/* Only the keys that move may repeat: a held Enter would race through one screen after another. */
static MenuAction handle_key(Menu *menu, const MenuItem *item, const SDL_KeyboardEvent *event)
{
    SDL_Keycode key = event->keysym.sym;
    menu->pointing = false;
    if (key == SDLK_TAB)
        return step_focus(menu, !(event->keysym.mod & KMOD_SHIFT));
    if (key == SDLK_UP || key == SDLK_DOWN)
        return step_focus(menu, key == SDLK_DOWN);
    if (key == SDLK_LEFT || key == SDLK_RIGHT)
        return push_sideways(menu, item, key == SDLK_RIGHT);
    if (event->repeat)
        return ACTION_NONE;
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER)
        return item->action ? item->action : press(item);
    if (key == SDLK_SPACE)
        return press(item);
    return key == SDLK_ESCAPE ? menu->escape : ACTION_NONE;
}

static MenuAction drag(const Menu *menu)
{
    const MenuItem *item = menu_focused(menu);
    Area track = slider_track(item->area);
    double steps = round((menu->cursor.x - track.x) / track.width * SLIDER_MOST / SLIDER_STEP);
    return set_value(item, (int32_t)steps * SLIDER_STEP);
}

static MenuAction click(Menu *menu)
{
    const MenuItem *item = menu_hovered(menu);
    if (!item)
        return ACTION_NONE;
    move_focus(menu, (size_t)(item - menu->items));
    if (item->kind != ITEM_SLIDER)
        return press(item);
    /* A click on the label must not throw the slider to its end. */
    Area track = slider_track(item->area);
    menu->dragging =
        fabs(menu->cursor.x - track.x - track.width / 2) < track.width / 2 + SLIDER_GRIP;
    return menu->dragging ? drag(menu) : ACTION_NONE;
}

static void point_at(Menu *menu, const Letterbox *letterbox, int x, int y)
{
    menu->cursor = letterbox_from_window(letterbox, (Pixel){x, y});
    menu->pointing = true;
}

/* A slider moves as soon as a finger is on it. Anything else waits for the finger to lift, which
 * lets a player slide off a button, and is when a browser allows a keyboard or full screen. */
static MenuAction put_finger_down(Menu *menu, SDL_FingerID finger)
{
    const MenuItem *item = menu_hovered(menu);
    menu->touched = menu->pointing = item;
    menu->dragging = false;
    if (!item)
        return ACTION_NONE;
    menu->finger = finger;
    menu->touched_index = (size_t)(item - menu->items);
    return item->kind == ITEM_SLIDER ? click(menu) : ACTION_NONE;
}

static MenuAction lift_finger(Menu *menu)
{
    const MenuItem *item = menu_hovered(menu);
    menu->touched = menu->pointing = menu->dragging = false;
    if (item != &menu->items[menu->touched_index] || item->kind == ITEM_SLIDER)
        return ACTION_NONE;
    /* A tap leaves a field's text selected, so that typing replaces it. */
    if (menu->focus != menu->touched_index)
        arrive_by_key(menu, menu->touched_index);
    return item->field ? ACTION_TYPE : press(item);
}

static MenuAction handle_finger(Menu *menu, const SDL_TouchFingerEvent *event,
                                const Letterbox *letterbox)
{
    if (event->type != SDL_FINGERDOWN && !(menu->touched && menu->finger == event->fingerId))
        return ACTION_NONE;
    menu->cursor = letterbox_from_finger(letterbox, event->x, event->y);
    menu->pointing = true;
    if (event->type == SDL_FINGERDOWN)
        return put_finger_down(menu, event->fingerId);
    if (event->type == SDL_FINGERUP)
        return lift_finger(menu);
    return menu->dragging ? drag(menu) : ACTION_NONE;
}

MenuAction menu_handle(Menu *menu, const SDL_Event *event, const Letterbox *letterbox)
{
    const MenuItem *item = menu_focused(menu);
    if (!item || (item->field && text_field_handle(item->field, event)))
        return ACTION_NONE;
    switch (event->type) {
    case SDL_KEYDOWN:
        return handle_key(menu, item, &event->key);
    case SDL_MOUSEMOTION:
        point_at(menu, letterbox, event->motion.x, event->motion.y);
        menu->dragging = menu->dragging && (event->motion.state & SDL_BUTTON_LMASK);
        return menu->dragging ? drag(menu) : ACTION_NONE;
    case SDL_MOUSEBUTTONDOWN:
        point_at(menu, letterbox, event->button.x, event->button.y);
        menu->dragging = false;
        return event->button.button == SDL_BUTTON_LEFT ? click(menu) : ACTION_NONE;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return handle_finger(menu, &event->tfinger, letterbox);
    default:
        return ACTION_NONE;
    }
}
