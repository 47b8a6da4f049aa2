/* Lays out and draws the title screen's menu and text. Its logo and animated backdrop are drawn
 * by world/title_scene.h. */
#pragma once

#include "client/game/menu/draw_context.h"
#include "client/game/menu/menu.h"

#define TITLE_LOGO_CENTRE ((Pixel){CANVAS_WIDTH / 2.0, 170})

void title_menu(Menu *menu);
void title_draw(const DrawContext *context);
