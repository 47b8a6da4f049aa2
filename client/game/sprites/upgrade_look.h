/* Each upgrade has an icon and a colour, which are the same on its card, in the HUD and on a shot.
 */
#pragma once

#include "client/game/gfx/canvas.h"
#include "client/game/sprites/sprite.h"

/* An icon of 11 by 11 pixels, like the HUD's hearts. */
Sprite upgrade_sprite(Upgrade upgrade);

Colour upgrade_colour(Upgrade upgrade);
