/* The game's pictures, for the HUD. `scale` is the canvas's pixels to one of the picture's; the
 * world is drawn at 2. A heart or a skull is 11 by 10 of its own, a bullet 7 by 12, a player 16 by
 * 18, and an enemy at most 24 by 18. */
#pragma once

#include "client/game/canvas.h"

typedef struct Icons Icons;

typedef enum Icon {
    ICON_HEART_FULL,
    ICON_HEART_EMPTY,
    ICON_BULLET_FULL,
    ICON_BULLET_EMPTY,
    ICON_SKULL,
} Icon;

/* The canvas must outlive it. */
Icons *icons_create(const Canvas *canvas);
void icons_destroy(Icons *icons);

void icons_draw(Icons *icons, Icon icon, Pixel centre, int scale);

/* A player or a shot wears the colour of `player`. */
void icons_draw_kind(Icons *icons, int entity_kind, uint32_t player, Pixel centre, int scale);
