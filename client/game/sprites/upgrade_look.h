/* Each upgrade has an icon and a colour, which are the same on its card, in the HUD and on a shot.
 */
#pragma once

#include "client/game/gfx/canvas.h"
#include "client/game/sprites/sprite.h"

/* An icon of 11 by 11 pixels, like the HUD's hearts. */
Sprite upgrade_sprite(Upgrade upgrade);

Colour upgrade_colour(Upgrade upgrade);

/* How a shot looks in flight when this upgrade leads. */
Sprite upgrade_shot_sprite(Upgrade upgrade);

/* The one that gives a bullet its look and sound: the strongest. UPGRADE_COUNT if it has none. */
Upgrade upgrade_leading(Upgrades upgrades);
