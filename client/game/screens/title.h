/* The first screen, without its logo and backdrop, which are world/title_scene.h. */
#pragma once

#include "client/game/screens/menu.h"

#define TITLE_LOGO_CENTRE ((Pixel){CANVAS_WIDTH / 2.0, 170})

Menu title_menu(void);
void title_draw(const Brush *brush);
