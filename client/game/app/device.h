/* Holds the gamepads, and tells from the input events which kind of device the player is using. */
#pragma once

#include "client/game/input/gamepads.h"
#include "client/game/settings/preferences.h"

typedef struct Devices {
    Gamepads pads;
    InputDevice in_use;
} Devices;

/* SDL repeats each touch as a mouse event, and can repeat the mouse as a finger. It also reports
 * the fingers on a laptop's track pad, which are not on the screen. Ignore all of those. */
bool device_is_echo(const SDL_Event *event);

void devices_open(Devices *devices, bool touch);
void devices_close(Devices *devices);

/* A key does not end the use of touch while something is typed, since a phone's keyboard sends keys
 * too. The mouse's pointer is hidden while a gamepad is in use. */
void devices_note(Devices *devices, const SDL_Event *event, bool typing);

/* Call it in each frame. `steps` says that the stepping stick moves the player, and not a menu. */
void devices_update(Devices *devices, const Preferences *preferences, bool steps);
