/* Lays out and draws the pause menu, which edits the most used preferences in place. */
#pragma once

#include "client/game/menu/draw_context.h"
#include "client/game/menu/menu.h"
#include "client/game/settings/preferences.h"

void pause_menu(Menu *menu, Preferences *preferences, Viewport viewport, bool offers_quit);
void pause_draw(const DrawContext *context, const char *fingerprint);
