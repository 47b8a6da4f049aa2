#include "client/game/sprites/upgrade_look.h"

#include "client/game/gfx/palette.h"

Sprite upgrade_sprite(Upgrade upgrade)
{
    return (Sprite)(SPRITE_FIRST_UPGRADE + upgrade);
}

Colour upgrade_colour(Upgrade upgrade)
{
    static const char codes[UPGRADE_COUNT] = {
        [UPGRADE_PIERCE] = 'w',    [UPGRADE_RICOCHET] = 'L', [UPGRADE_BLAST] = 'A',
        [UPGRADE_FROST] = 'C',     [UPGRADE_CHAIN] = 'E',    [UPGRADE_SPLIT] = 'S',
        [UPGRADE_BOOMERANG] = 'J', [UPGRADE_MEND] = 'G',
    };
    return colour_of_code(codes[upgrade], 0);
}
