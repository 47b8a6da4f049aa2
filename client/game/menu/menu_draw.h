/* Draws a menu's items, and marks the ones that have the focus or are under the mouse. */
#pragma once

#include "client/game/menu/draw_context.h"
#include "client/game/menu/menu.h"

void menu_draw(const Menu *menu, const DrawContext *context);
