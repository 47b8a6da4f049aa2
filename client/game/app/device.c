#include "client/game/app/device.h"

static bool is_off_screen(SDL_TouchID device)
{
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(device);
    return type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

/* A phone's volume buttons, and the like, are no sign of a keyboard. */
static bool is_keyboard_key(SDL_Scancode key)
{
    return key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_KP_PERIOD;
}

bool device_is_echo(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return event->motion.which == SDL_TOUCH_MOUSEID;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return event->button.which == SDL_TOUCH_MOUSEID;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return event->tfinger.touchId == SDL_MOUSE_TOUCHID || is_off_screen(event->tfinger.touchId);
    default:
        return false;
    }
}

bool device_is_touch(bool was_touch, const SDL_Event *event, bool typing)
{
    switch (event->type) {
    case SDL_FINGERDOWN:
        return true;
    case SDL_MOUSEBUTTONDOWN:
        return false;
    case SDL_MOUSEMOTION:
        return was_touch && event->motion.xrel == 0 && event->motion.yrel == 0;
    case SDL_KEYDOWN:
        return was_touch &&
               (typing || event->key.repeat || !is_keyboard_key(event->key.keysym.scancode));
    default:
        return was_touch;
    }
}
