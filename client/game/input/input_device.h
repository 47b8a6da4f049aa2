/* Names the kinds of device that a player can use. Prompts follow the one that was used last. */
#pragma once

#include <stdbool.h>

/* The three kinds of gamepad differ only in what is printed on their buttons. */
typedef enum InputDevice {
    DEVICE_KEYBOARD, /* with a mouse */
    DEVICE_TOUCH,
    DEVICE_XBOX_PAD,
    DEVICE_PLAYSTATION_PAD,
    DEVICE_NINTENDO_PAD,
} InputDevice;

static inline bool device_is_pad(InputDevice device)
{
    return device >= DEVICE_XBOX_PAD;
}
