/* Draws a menu's items, and marks the ones that have the focus or are under the mouse. */
#pragma once

#include "client/game/screens/draw_context.h"
#include "client/game/screens/menu.h"

void menu_draw(const Menu *menu, const DrawContext *context);
