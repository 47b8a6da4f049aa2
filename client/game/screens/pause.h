/* Lays out and draws the pause menu and the settings screen, which offer the same preferences.
 * Both menus edit the preferences in place. */
#pragma once

#include "client/game/screens/draw_context.h"
#include "client/game/screens/menu.h"
#include "client/game/settings/preferences.h"

Menu pause_menu(Preferences *preferences, Viewport viewport, bool offers_quit);
void pause_draw(const DrawContext *context, const char *fingerprint);

Menu pause_settings_menu(Preferences *preferences, Viewport viewport);
void pause_settings_draw(const DrawContext *context, const char *fingerprint);
