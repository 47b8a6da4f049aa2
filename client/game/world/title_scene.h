/* The title scene is the animated backdrop of the menus, in which a dodger runs from falling
 * fire by the same rule as on the server. The action stays in the lowest 130 pixels of the
 * canvas, below the menus. */
#pragma once

#include "client/game/gfx/canvas.h"

typedef struct TitleScene TitleScene;

/* The canvas must outlive it. */
TitleScene *title_scene_create(const Canvas *canvas);
void title_scene_destroy(TitleScene *scene);

/* Moves the scene on to `now`, and covers the whole canvas. */
void title_scene_draw(TitleScene *scene, Micros now);

/* The blinking name of the game, about 640 by 130 pixels, or smaller to fit in the area. */
void title_scene_draw_logo(TitleScene *scene, Area area, Micros now);
