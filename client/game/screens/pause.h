/* The pause menu, and the title's settings screen, which has the middle of it. Both edit the
 * preferences in place. */
#pragma once

#include "client/game/screens/menu.h"
#include "client/game/settings/preferences.h"

Menu pause_menu(Preferences *preferences);
void pause_draw(const Brush *brush);

Menu pause_settings_menu(Preferences *preferences);
void pause_settings_draw(const Brush *brush);
