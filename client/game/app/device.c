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

void devices_open(Devices *devices, bool touch)
{
    devices->in_use = touch ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    gamepads_open(&devices->pads);
}

void devices_close(Devices *devices)
{
    gamepads_close(&devices->pads);
}

static bool is_from_keyboard_or_mouse(const SDL_Event *event, bool may_be_on_screen)
{
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
        return true;
    case SDL_MOUSEMOTION:
        return event->motion.xrel != 0 || event->motion.yrel != 0;
    case SDL_KEYDOWN:
        return !may_be_on_screen && !event->key.repeat &&
               is_keyboard_key(event->key.keysym.scancode);
    default:
        return false;
    }
}

static void use(Devices *devices, InputDevice device)
{
    if (device_is_pad(device) != device_is_pad(devices->in_use))
        SDL_ShowCursor(!device_is_pad(device));
    devices->in_use = device;
}

void devices_note(Devices *devices, const SDL_Event *event, bool typing)
{
    if (event->type == SDL_FINGERDOWN)
        use(devices, DEVICE_TOUCH);
    else if (event->type == PAD_PRESSED)
        use(devices, devices->pads.kind);
    else if (is_from_keyboard_or_mouse(event, typing && devices->in_use == DEVICE_TOUCH))
        use(devices, DEVICE_KEYBOARD);
}

void devices_update(Devices *devices, const Preferences *preferences, bool steps)
{
    Gamepads *pads = &devices->pads;
    bool was_aiming = gamepads_is_aiming(pads);
    gamepads_read_sticks(pads, preferences->swap_sticks, steps);
    if (gamepads_is_aiming(pads) && !was_aiming)
        use(devices, pads->kind);
    if (!pads->active && device_is_pad(devices->in_use))
        use(devices, DEVICE_KEYBOARD);
}
