#include "client/game/controls/input.h"

enum { STICK_BIT = 1 << BINDING_SLOT_COUNT };

static const Weapon action_weapons[INPUT_ACTION_COUNT] = {
    [INPUT_BOLT] = WEAPON_BOLT,
    [INPUT_LOB] = WEAPON_LOB,
};

/* In the order of the stick's ways in PadButton. */
static const InputAction step_actions[] = {INPUT_UP, INPUT_DOWN, INPUT_LEFT, INPUT_RIGHT};

bool input_is_held(const InputState *input, InputAction action)
{
    return input->held[action];
}

static int32_t axis_of(bool backward, bool forward, int32_t newest)
{
    return backward && forward ? newest : forward - backward;
}

static void held_axes(const InputState *input, int32_t *x, int32_t *y)
{
    *x = axis_of(input->held[INPUT_LEFT], input->held[INPUT_RIGHT], input->newest_x);
    *y = axis_of(input->held[INPUT_UP], input->held[INPUT_DOWN], input->newest_y);
}

static void press(InputState *input, InputAction action, bool taps)
{
    if (action_weapons[action]) {
        input->clicked = input->newest_weapon = action_weapons[action];
        input->clicked_at = input->cursor;
        return;
    }
    if (action == INPUT_LEFT || action == INPUT_RIGHT)
        input->newest_x = action == INPUT_LEFT ? -1 : 1;
    else if (action == INPUT_UP || action == INPUT_DOWN)
        input->newest_y = action == INPUT_UP ? -1 : 1;
    else
        return;
    if (taps)
        held_axes(input, &input->tap_x, &input->tap_y);
}

/* A tap is a promise of one step, so a stick makes one only as it leaves the middle, and not as it
 * rolls round. A repeat takes up a stick that was already pushed when a menu closed. */
static void handle_stick(InputState *input, const SDL_Event *event)
{
    InputAction action = step_actions[pad_event_button(event) - PAD_STICK_UP];
    if (event->type == PAD_RELEASED) {
        input->held[action] &= (uint8_t)~STICK_BIT;
        return;
    }
    input->held[action] |= STICK_BIT;
    press(input, action, event->type == PAD_PRESSED && !input->was_stepping);
}

InputAction input_handle(InputState *input, const Bindings *bindings, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        input->cursor = (Pixel){event->motion.x, event->motion.y};
    else if (event->type == SDL_MOUSEBUTTONDOWN)
        input->cursor = (Pixel){event->button.x, event->button.y};
    else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        input_release(input);
    else if (is_pad_event(event) && pad_event_button(event) >= PAD_STICK_UP)
        handle_stick(input, event);

    ButtonChange change = button_change_of(event);
    Binding binding = bindings_find(bindings, change);
    if (binding.action == INPUT_NONE)
        return INPUT_NONE;
    uint8_t bit = (uint8_t)(1 << binding.slot);
    if (!change.down) {
        input->held[binding.action] &= (uint8_t)~bit;
        return INPUT_NONE;
    }
    input->held[binding.action] |= bit;
    press(input, binding.action, true);
    return binding.action;
}

void input_release(InputState *input)
{
    *input = (InputState){.cursor = input->cursor};
}

static Weapon held_weapon(const InputState *input)
{
    Weapon weapon = WEAPON_NONE;
    for (int action = 0; action < INPUT_ACTION_COUNT; action++)
        if (input->held[action] && action_weapons[action] &&
            (weapon == WEAPON_NONE || action_weapons[action] == input->newest_weapon))
            weapon = action_weapons[action];
    return weapon;
}

Controls input_take(InputState *input, Pixel *cursor)
{
    int32_t x, y;
    held_axes(input, &x, &y);
    Controls controls = {
        .held = direction_of(x, y),
        .tapped = direction_of(input->tap_x, input->tap_y),
        .firing = held_weapon(input),
        .clicked = input->clicked,
    };
    *cursor = input->clicked ? input->clicked_at : input->cursor;
    input->was_stepping = controls.held != DIRECTION_NONE;
    input->tap_x = input->tap_y = 0;
    input->clicked = WEAPON_NONE;
    return controls;
}
