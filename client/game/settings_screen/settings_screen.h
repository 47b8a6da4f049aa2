/* The settings screen has a tab for the general preferences, one for the keys and one for the
 * gamepad. A tab that is too long for the viewport is split into pages. It edits the preferences in
 * place, and reports ACTION_ADJUST when it has. */
#pragma once

#include "client/game/settings_screen/state.h"

/* Goes back to the first tab. */
void settings_screen_reset(SettingsScreen *screen);

void settings_screen_menu(SettingsScreen *screen, Menu *menu, Viewport viewport,
                          InputDevice device);

MenuAction settings_screen_handle(SettingsScreen *screen, Menu *menu, const SDL_Event *event,
                                  const Letterbox *letterbox);

/* Draws the menu too. */
void settings_screen_draw(const SettingsScreen *screen, const Menu *menu,
                          const DrawContext *context);
