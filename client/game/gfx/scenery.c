#include "client/game/gfx/scenery.h"

#include "client/game/gfx/palette.h"

#include <string.h>

/* The floor stays dark in every scenery, so that one set of warnings and sprites reads on all. */
static const char codes[] = "0123456789mMxyzZ*";

/* clang-format off */
static const struct {
    const char *name, *motes;
    uint32_t colours[sizeof codes - 1]; /* as 0xRRGGBB, in the order of the codes */
} sceneries[SCENERY_COUNT] = {
    [SCENERY_USUAL] = {"usual", "oO", {0}},
    [SCENERY_GARDEN] = {"garden", "lL", {
        0x081418, 0x121E20, 0x1A2E28, 0x20382C, 0x284234, 0x34503E, 0x4C605C, 0x748A80, 0x98AC9C,
        0xC4D4BC, 0x244C34, 0x346C44, 0x0E2234, 0x122C42, 0x1E4660, 0x48849C, 0xC4F060}},
    [SCENERY_TEMPLE] = {"temple", "BT", {
        0x18100E, 0x2A1C18, 0x342820, 0x3E3026, 0x46382A, 0x564432, 0x7C6044, 0xA88858, 0xC4A46C,
        0xE8D098, 0x2C4C44, 0x487048, 0x2C1A1C, 0x3C2420, 0x503226, 0x704A30, 0xFF9830}},
    [SCENERY_GLACIER] = {"glacier", "9w", {
        0x080E20, 0x101C38, 0x162A48, 0x1C3252, 0x203C60, 0x2C4E78, 0x3E70A4, 0x6EA0CC, 0x9CBCDC,
        0xD0E4F4, 0x284466, 0x385878, 0x060C1E, 0x0E1C38, 0x28446A, 0x446890, 0x80DCFF}},
    [SCENERY_CITADEL] = {"citadel", "jJ", {
        0x060410, 0x100C1A, 0x16121E, 0x1E1A28, 0x262032, 0x342C44, 0x463A5E, 0x665684, 0x8876A8,
        0xBCAAD4, 0x1C303C, 0x224C54, 0x06040E, 0x120A24, 0x221040, 0x54448C, 0x40DCC8}},
};
/* clang-format on */

Scenery scenery_of_act(uint32_t act)
{
    return (Scenery)(SCENERY_GARDEN + (MAX(act, 1) - 1) % (SCENERY_COUNT - SCENERY_GARDEN));
}

Scenery scenery_of_look(MapLook look)
{
#define LOOK_SCENERY(constant, name) [LOOK_##constant] = SCENERY_##constant,
    static const Scenery of_look[LOOK_END] = {MAP_LOOKS(LOOK_SCENERY)};
    return of_look[look];
}

const char *scenery_name(Scenery scenery)
{
    return sceneries[scenery].name;
}

Colour scenery_colour(Scenery scenery, char code)
{
    Colour usual = colour_of_code(code, 0);
    const char *found = memchr(codes, code, sizeof codes - 1);
    if (scenery == SCENERY_USUAL || !found)
        return usual;
    uint32_t rgb = sceneries[scenery].colours[found - codes];
    return (Colour){(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, usual.a};
}

Colour scenery_mote_colour(Scenery scenery, bool bright)
{
    return colour_of_code(sceneries[scenery].motes[bright], 0);
}
