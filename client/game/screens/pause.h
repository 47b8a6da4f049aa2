/* Lays out and draws the pause menu and the settings screen, which offer the same preferences.
 * Both menus edit the preferences in place. */
#pragma once

#include "client/game/menu/draw_context.h"
#include "client/game/menu/menu.h"
#include "client/game/settings/preferences.h"

void pause_menu(Menu *menu, Preferences *preferences, Viewport viewport, bool offers_quit);
void pause_draw(const DrawContext *context, const char *fingerprint);

void pause_settings_menu(Menu *menu, Preferences *preferences, Viewport viewport);
void pause_settings_draw(const DrawContext *context, const char *fingerprint);
