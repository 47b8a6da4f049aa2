/* The settings screen has a tab for the general preferences, one for the keys and one for the
 * gamepad. A tab that is too long for the viewport is split into pages. It edits the preferences in
 * place, and reports ACTION_ADJUST when it has. */
#pragma once

#include "client/game/input/input_device.h"
#include "client/game/menu/menu.h"
#include "client/game/menu/panel.h"
#include "client/game/settings/preferences.h"

typedef enum SettingsTab { TAB_GENERAL, TAB_KEYS, TAB_GAMEPAD, SETTINGS_TAB_COUNT } SettingsTab;

/* Set `preferences`, and leave the rest zero. */
typedef struct SettingsScreen {
    Preferences *preferences;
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

/* Goes back to the first tab. */
void settings_screen_reset(SettingsScreen *screen);

void settings_screen_menu(SettingsScreen *screen, Menu *menu, Viewport viewport,
                          InputDevice device);

MenuAction settings_screen_handle(SettingsScreen *screen, Menu *menu, const SDL_Event *event,
                                  const Letterbox *letterbox);

/* Draws the menu too. */
void settings_screen_draw(const SettingsScreen *screen, const Menu *menu,
                          const DrawContext *context, const char *fingerprint);
