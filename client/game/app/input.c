#include "client/game/app/input.h"

typedef struct MoveKey {
    SDL_Scancode key;
    int32_t x, y;
} MoveKey;

static const MoveKey move_keys[] = {
    {SDL_SCANCODE_W, 0, -1},    {SDL_SCANCODE_UP, 0, -1},   {SDL_SCANCODE_A, -1, 0},
    {SDL_SCANCODE_LEFT, -1, 0}, {SDL_SCANCODE_S, 0, 1},     {SDL_SCANCODE_DOWN, 0, 1},
    {SDL_SCANCODE_D, 1, 0},     {SDL_SCANCODE_RIGHT, 1, 0},
};

static const Weapon button_weapons[] = {
    [SDL_BUTTON_LEFT] = WEAPON_BOLT,
    [SDL_BUTTON_RIGHT] = WEAPON_LOB,
};

static void held_axes(const InputState *input, int32_t *x, int32_t *y)
{
    *x = *y = 0;
    for (const MoveKey *move = move_keys; move < move_keys + COUNT_OF(move_keys); move++) {
        if (!input->down[move->key])
            continue;
        if (move->x && (!*x || move->x == input->newest_x))
            *x = move->x;
        if (move->y && (!*y || move->y == input->newest_y))
            *y = move->y;
    }
}

static void press_key(InputState *input, SDL_Scancode key)
{
    input->down[key] = true;
    for (const MoveKey *move = move_keys; move < move_keys + COUNT_OF(move_keys); move++) {
        if (move->key != key)
            continue;
        if (move->x)
            input->newest_x = move->x;
        else
            input->newest_y = move->y;
        held_axes(input, &input->tap_x, &input->tap_y);
    }
}

static void handle_button(InputState *input, const SDL_MouseButtonEvent *event)
{
    if (event->button >= COUNT_OF(button_weapons) || !button_weapons[event->button])
        return;
    Weapon weapon = button_weapons[event->button];
    input->firing[weapon] = event->state == SDL_PRESSED;
    if (input->firing[weapon]) {
        input->clicked = input->newest_weapon = weapon;
        input->clicked_at = input->cursor = (Pixel){event->x, event->y};
    }
}

void input_handle(InputState *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        if (!event->key.repeat)
            press_key(input, event->key.keysym.scancode);
        break;
    case SDL_KEYUP:
        input->down[event->key.keysym.scancode] = false;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(input, &event->button);
        break;
    case SDL_MOUSEMOTION:
        input->cursor = (Pixel){event->motion.x, event->motion.y};
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            input_release(input);
        break;
    default:
        break;
    }
}

void input_release(InputState *input)
{
    *input = (InputState){.cursor = input->cursor};
}

static Weapon held_weapon(const InputState *input)
{
    if (input->firing[input->newest_weapon])
        return input->newest_weapon;
    for (int weapon = WEAPON_FIRST; weapon < WEAPON_END; weapon++)
        if (input->firing[weapon])
            return (Weapon)weapon;
    return WEAPON_NONE;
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
    input->tap_x = input->tap_y = 0;
    input->clicked = WEAPON_NONE;
    return controls;
}

bool input_wants_scoreboard(const InputState *input)
{
    return input->down[SDL_SCANCODE_TAB];
}
