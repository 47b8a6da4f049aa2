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

Sprite upgrade_shot_sprite(Upgrade upgrade)
{
    return (Sprite)(SPRITE_FIRST_UPGRADE_SHOT + upgrade);
}

Upgrade upgrade_leading(Upgrades upgrades)
{
    Upgrade leading = UPGRADE_COUNT;
    int32_t most = 0;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        if (upgrades_level(upgrades, upgrade) > most) {
            most = upgrades_level(upgrades, upgrade);
            leading = upgrade;
        }
    }
    return leading;
}
