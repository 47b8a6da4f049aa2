/* Names a gamepad's buttons by their places, and defines the events through which the rest of the
 * game hears of them. input/gamepads.h makes those events out of SDL's. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* The first ones are numbered as SDL's are. A trigger and each way of the stepping stick count as
 * buttons too. */
typedef enum PadButton {
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_MISC,
    PAD_PADDLE_1,
    PAD_PADDLE_2,
    PAD_PADDLE_3,
    PAD_PADDLE_4,
    PAD_TOUCHPAD,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_BUTTON_COUNT
} PadButton;

/* Types of SDL_Event. A held button repeats, as a key does. PAD_UNPLUGGED has no button, and
 * is only for the gamepad that was used last. */
enum { PAD_PRESSED = SDL_USEREVENT, PAD_REPEATED, PAD_RELEASED, PAD_UNPLUGGED };

static inline SDL_Event pad_event(Uint32 type, PadButton button)
{
    return (SDL_Event){.user = {.type = type, .code = (Sint32)button}};
}

static inline bool is_pad_event(const SDL_Event *event)
{
    return event->type >= PAD_PRESSED && event->type <= PAD_RELEASED;
}

static inline PadButton pad_event_button(const SDL_Event *event)
{
    return (PadButton)event->user.code;
}

static inline bool is_pad_press(const SDL_Event *event, PadButton button)
{
    return event->type == PAD_PRESSED && pad_event_button(event) == button;
}
