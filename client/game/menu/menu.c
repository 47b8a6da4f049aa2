#include "client/game/menu/menu.h"

#include "client/game/input/pad_button.h"
#include "client/game/menu/neighbour.h"
#include "common/base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SLIDER_STEP = 10, SLIDER_MOST = 100, SLIDER_GRIP = 16, CHOICE_ARROW_WIDTH = 44 };

void menu_add(Menu *menu, MenuItem item)
{
    ASSERT(menu->count < MENU_MAX_ITEMS);
    menu->items[menu->count++] = item;
}

void menu_add_button(Menu *menu, const char *name, const char *label, Area area, MenuAction action)
{
    menu_add(menu, (MenuItem){name, label, ITEM_BUTTON, area, .action = action});
}

void menu_reset(Menu *menu)
{
    memset(menu, 0, sizeof *menu);
}

void menu_begin_layout(Menu *menu)
{
    const MenuItem *focused = menu_focused(menu);
    text_copy(menu->focus_name, sizeof menu->focus_name, focused ? focused->name : "");
    menu->count = menu->texts_used = 0;
}

/* The nearest enabled item after the focus or before it, going round; or the focus itself. */
static size_t next_enabled(const Menu *menu, bool forward)
{
    size_t index = menu->focus;
    do
        index = (index + (forward ? 1 : menu->count - 1)) % menu->count;
    while (menu->items[index].disabled && index != menu->focus);
    return index;
}

void menu_end_layout(Menu *menu)
{
    const MenuItem *same = menu_find(menu, menu->focus_name);
    menu->dragging = menu->dragging && same && !same->disabled;
    if (same)
        menu->focus = (size_t)(same - menu->items);
    menu->focus = menu->count ? MIN(menu->focus, menu->count - 1) : 0;
    if (menu->count && menu->items[menu->focus].disabled)
        menu->focus = next_enabled(menu, true);
}

const char *menu_text(Menu *menu, const char *format, ...)
{
    char *text = menu->texts + menu->texts_used;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, MENU_TEXT_SIZE - menu->texts_used, format, arguments);
    va_end(arguments);
    menu->texts_used += (size_t)length + 1;
    ASSERT(length >= 0 && menu->texts_used < MENU_TEXT_SIZE);
    return text;
}

const MenuItem *menu_find(const Menu *menu, const char *name)
{
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        if (strcmp(item->name, name) == 0)
            return item;
    return NULL;
}

const MenuItem *menu_focused(const Menu *menu)
{
    return menu->count && !menu->items[menu->focus].disabled ? &menu->items[menu->focus] : NULL;
}

const MenuItem *menu_activated(const Menu *menu)
{
    return menu->escaped ? NULL : menu_focused(menu);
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
    const MenuItem *item = menu_find(menu, name);
    ASSERT(item);
    if (!item->disabled)
        arrive_by_key(menu, (size_t)(item - menu->items));
}

const MenuItem *menu_hovered(const Menu *menu)
{
    for (size_t i = 0; menu->pointing && i < menu->count; i++)
        if (!menu->items[i].disabled && area_contains(menu->items[i].area, menu->cursor))
            return &menu->items[i];
    return NULL;
}

static MenuAction step_focus(Menu *menu, bool forward)
{
    arrive_by_key(menu, next_enabled(menu, forward));
    return ACTION_ADJUST;
}

static MenuAction set_value(const MenuItem *item, int32_t value)
{
    int32_t old = *item->value;
    *item->value = item->kind == ITEM_CHOICE ? (value + item->choice_count) % item->choice_count
                                             : CLAMP(value, 0, SLIDER_MOST);
    if (*item->value == old)
        return ACTION_NONE;
    return item->action ? item->action : ACTION_ADJUST;
}

static MenuAction press(const MenuItem *item)
{
    if (item->kind == ITEM_SWITCH)
        return set_value(item, !*item->value);
    if (item->kind == ITEM_CHOICE)
        return set_value(item, *item->value + 1);
    return item->field || item->kind == ITEM_SLIDER ? ACTION_NONE : item->action;
}

static MenuAction escape(Menu *menu)
{
    menu->escaped = true;
    return menu->escape;
}

/* A switch that has a neighbour lets the focus by, since a press can turn it as well. */
static MenuAction push(Menu *menu, const MenuItem *item, Side side, bool by_position)
{
    bool forward = side == SIDE_DOWN || side == SIDE_RIGHT;
    bool sideways = side == SIDE_LEFT || side == SIDE_RIGHT;
    size_t next = by_position ? neighbour_of(menu->items, menu->count, menu->focus, side)
                              : next_enabled(menu, forward);
    if (sideways && item->kind == ITEM_SLIDER)
        return set_value(item, *item->value + (forward ? SLIDER_STEP : -SLIDER_STEP));
    if (sideways && item->kind == ITEM_CHOICE)
        return set_value(item, *item->value + (forward ? 1 : -1));
    if (sideways && item->kind == ITEM_SWITCH && (!by_position || next == menu->focus))
        return set_value(item, forward);
    if (by_position && next == menu->focus)
        return ACTION_NONE;
    arrive_by_key(menu, next);
    return ACTION_ADJUST;
}

/* Only the keys that move may repeat: a held Enter would race through one screen after another. */
static MenuAction handle_key(Menu *menu, const MenuItem *item, const SDL_KeyboardEvent *event)
{
    static const SDL_Keycode arrows[] = {SDLK_UP, SDLK_DOWN, SDLK_LEFT, SDLK_RIGHT};
    SDL_Keycode key = event->keysym.sym;
    menu->pointing = false;
    if (key == SDLK_ESCAPE && !event->repeat)
        return escape(menu);
    if (!item)
        return ACTION_NONE;
    if (key == SDLK_TAB)
        return step_focus(menu, !(event->keysym.mod & KMOD_SHIFT));
    for (size_t side = 0; side < COUNT_OF(arrows); side++)
        if (key == arrows[side])
            return push(menu, item, (Side)side, menu->is_grid);
    if (event->repeat)
        return ACTION_NONE;
    if (key == SDLK_RETURN || key == SDLK_KP_ENTER)
        return item->field ? item->action : press(item);
    return key == SDLK_SPACE ? press(item) : ACTION_NONE;
}

static MenuAction handle_pad(Menu *menu, const MenuItem *item, const SDL_Event *event)
{
    PadButton button = pad_event_button(event);
    menu->pointing = false;
    if (is_pad_press(event, PAD_EAST) ||
        (is_pad_press(event, PAD_START) &&
         (menu->escape == ACTION_RESUME || menu->escape == ACTION_RESUME_REPLAY)))
        return escape(menu);
    if (!item)
        return ACTION_NONE;
    if (button >= PAD_UP && button <= PAD_RIGHT)
        return push(menu, item, (Side)(button - PAD_UP), !menu->is_sequence);
    if (button >= PAD_STICK_UP)
        return push(menu, item, (Side)(button - PAD_STICK_UP), !menu->is_sequence);
    if (button == PAD_LEFT_SHOULDER || button == PAD_RIGHT_SHOULDER)
        return step_focus(menu, button == PAD_RIGHT_SHOULDER);
    if (is_pad_press(event, PAD_SOUTH))
        return item->field ? ACTION_TYPE : press(item);
    return is_pad_press(event, PAD_START) && item->field ? item->action : ACTION_NONE;
}

/* The left arrow of a choice goes back, and the rest of it goes forward. */
static MenuAction press_at(const MenuItem *item, Pixel at)
{
    Area arrow = choice_box(item);
    arrow.width = CHOICE_ARROW_WIDTH;
    bool goes_back = item->kind == ITEM_CHOICE && area_contains(arrow, at);
    return goes_back ? set_value(item, *item->value - 1) : press(item);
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
        return press_at(item, menu->cursor);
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
    return item->field ? ACTION_TYPE : press_at(item, menu->cursor);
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
    menu->escaped = false;
    if (item && item->field && text_field_handle(item->field, event))
        return ACTION_NONE;
    switch (event->type) {
    case SDL_KEYDOWN:
        return handle_key(menu, item, &event->key);
    case PAD_PRESSED:
    case PAD_REPEATED:
        return handle_pad(menu, item, event);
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

static bool is_on_an_item(const Menu *menu, Pixel at)
{
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        if (area_contains(item->area, at))
            return true;
    return false;
}

bool menu_takes_pointer(const Menu *menu, const SDL_Event *event, const Letterbox *letterbox)
{
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
        return is_on_an_item(
            menu, letterbox_from_window(letterbox, (Pixel){event->button.x, event->button.y}));
    case SDL_FINGERDOWN:
        return is_on_an_item(menu,
                             letterbox_from_finger(letterbox, event->tfinger.x, event->tfinger.y));
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return menu->touched && menu->finger == event->tfinger.fingerId;
    default:
        return false;
    }
}
