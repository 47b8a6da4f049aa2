/* The state of the settings screen, which its two modules share. */
#pragma once

#include "client/game/input/input_device.h"
#include "client/game/menu/menu.h"
#include "client/game/menu/panel.h"
#include "client/game/settings/preferences.h"

typedef enum SettingsTab { TAB_GENERAL, TAB_KEYS, TAB_GAMEPAD, SETTINGS_TAB_COUNT } SettingsTab;

/* Set the first two, and leave the rest zero. */
typedef struct SettingsScreen {
    Preferences *preferences;
    const char *fingerprint; /* of the player's identity, or empty */
    SettingsTab tab;
    size_t page;
    bool capturing; /* the next key or button goes to `captured` */
    Binding captured;
    char message[128]; /* about the last change, or the one that is awaited */

    /* As last laid out. */
    Viewport viewport;
    InputDevice device;
    Panel panel;
} SettingsScreen;
