#include "client/game/input.h"

typedef struct MoveKey {
    SDL_Scancode key;
    int32_t x, y;
} MoveKey;

static const MoveKey move_keys[] = {
    {SDL_SCANCODE_W, 0, -1},    {SDL_SCANCODE_UP, 0, -1},   {SDL_SCANCODE_A, -1, 0},
    {SDL_SCANCODE_LEFT, -1, 0}, {SDL_SCANCODE_S, 0, 1},     {SDL_SCANCODE_DOWN, 0, 1},
    {SDL_SCANCODE_D, 1, 0},     {SDL_SCANCODE_RIGHT, 1, 0},
};

static void held_axes(const Input *input, int32_t *x, int32_t *y)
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

static void press_key(Input *input, SDL_Scancode key)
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

static void handle_button(Input *input, const SDL_MouseButtonEvent *event)
{
    bool pressed = event->state == SDL_PRESSED;
    if (event->button == SDL_BUTTON_LEFT)
        input->left = pressed;
    else if (event->button == SDL_BUTTON_RIGHT)
        input->right = pressed;
    else
        return;
    if (pressed) {
        input->newest_button = event->button == SDL_BUTTON_LEFT ? TRIGGER_BOLT : TRIGGER_LOB;
        input->clicked = input->newest_button;
        input->clicked_at = input->cursor = (Pixel){event->x, event->y};
    }
}

void input_handle(Input *input, const SDL_Event *event)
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

void input_release(Input *input)
{
    *input = (Input){.cursor = input->cursor};
}

static Trigger held_trigger(const Input *input)
{
    if (input->left && input->right)
        return input->newest_button;
    if (input->left)
        return TRIGGER_BOLT;
    return input->right ? TRIGGER_LOB : TRIGGER_NONE;
}

Controls input_take(Input *input, Pixel *cursor)
{
    int32_t x, y;
    held_axes(input, &x, &y);
    Controls controls = {
        .held = direction_of(x, y),
        .tapped = direction_of(input->tap_x, input->tap_y),
        .firing = held_trigger(input),
        .clicked = input->clicked,
    };
    *cursor = input->clicked ? input->clicked_at : input->cursor;
    input->tap_x = input->tap_y = 0;
    input->clicked = TRIGGER_NONE;
    return controls;
}

bool input_wants_scoreboard(const Input *input)
{
    return input->down[SDL_SCANCODE_TAB];
}
