#include "client/game/gfx/palette.h"

#include "common/rules/entity.h"

Palette palette = {
    .wall = {130, 144, 176, 255},
    .crate = {190, 136, 76, 255},

    .patroller = {240, 62, 76, 255},
    .chaser = {190, 86, 236, 255},
    .dodger = {255, 146, 40, 255},
    .unknown = {178, 192, 214, 255},

    .fire = {255, 104, 36, 255},
    .flame = {255, 226, 110, 255},
    .health = {96, 226, 120, 255},
    .bullet = {255, 226, 110, 255},
    .flash = {255, 255, 255, 255},
    .frost = {84, 190, 255, 255},

    .outline = {16, 12, 28, 255},
    .shadow = {6, 4, 18, 100},
    .panel = {16, 14, 30, 244},
    .empty = {68, 76, 108, 255},
    .text = {244, 246, 252, 255},
    .faint_text = {164, 176, 204, 255},
    .notice = {255, 214, 110, 255},
};

/* No red, purple or orange: those are the enemies'. The colour-blind shades differ in lightness
 * wherever their hues could be confused. */
static const struct {
    const char *name;
    Colour usual, colour_blind;
} players[PLAYER_COLOUR_COUNT] = {
    {"Sky", {80, 180, 255, 255}, {147, 176, 231, 255}},
    {"Yellow", {255, 226, 90, 255}, {244, 242, 42, 255}},
    {"Aqua", {70, 226, 200, 255}, {107, 252, 218, 255}},
    {"Pink", {255, 176, 208, 255}, {182, 97, 132, 255}},
    {"Lime", {176, 232, 80, 255}, {165, 192, 0, 255}},
    {"Lavender", {140, 150, 255, 255}, {172, 139, 255, 255}},
    {"Sand", {226, 200, 160, 255}, {237, 188, 110, 255}},
    {"Ice", {180, 232, 255, 255}, {165, 234, 255, 255}},
    {"Jade", {60, 170, 130, 255}, {27, 144, 78, 255}},
    {"Olive", {190, 186, 70, 255}, {144, 130, 26, 255}},
    {"Blue", {70, 124, 230, 255}, {108, 105, 251, 255}},
    {"Mint", {190, 255, 200, 255}, {210, 255, 187, 255}},
};

/* Each ramp runs from dark to light. */
/* clang-format off */
static const Colour code_colours[UINT8_MAX + 1] = {
    /* Outline and white. */
    ['k'] = {16, 12, 28, 255},    ['w'] = {244, 246, 252, 255},
    /* Stone and steel. The floor keeps to 2 to 5, so that it is quieter than all that is on it. */
    ['0'] = {12, 11, 24, 255},    ['1'] = {23, 23, 42, 255},    ['2'] = {32, 36, 56, 255},
    ['3'] = {38, 43, 64, 255},    ['4'] = {42, 48, 70, 255},    ['5'] = {50, 57, 83, 255},
    ['6'] = {68, 76, 108, 255},   ['7'] = {96, 108, 142, 255},  ['8'] = {130, 144, 176, 255},
    ['9'] = {178, 192, 214, 255},
    /* Red, violet and flame. */
    ['r'] = {156, 28, 60, 255},   ['R'] = {240, 62, 76, 255},   ['P'] = {255, 146, 136, 255},
    ['v'] = {112, 46, 164, 255},  ['V'] = {190, 86, 236, 255},  ['U'] = {230, 164, 255, 255},
    ['o'] = {204, 74, 28, 255},   ['O'] = {255, 146, 40, 255},  ['Y'] = {255, 226, 110, 255},
    /* The magenta of splitters and mites. */
    ['d'] = {164, 20, 112, 255},  ['D'] = {248, 48, 160, 255},  ['H'] = {255, 140, 200, 255},
    /* Wood. */
    ['n'] = {84, 52, 42, 255},    ['b'] = {136, 88, 52, 255},   ['B'] = {190, 136, 76, 255},
    ['T'] = {226, 180, 112, 255},
    /* Moss and health. */
    ['m'] = {40, 60, 68, 255},    ['M'] = {54, 88, 84, 255},    ['g'] = {44, 144, 96, 255},
    ['G'] = {96, 226, 120, 255},
    /* Glass. */
    ['c'] = {60, 120, 190, 255},  ['C'] = {150, 236, 255, 255},
    /* Upgrades: lime, amber, lightning, pink and teal. */
    ['l'] = {112, 164, 44, 255},  ['L'] = {196, 244, 84, 255},  ['a'] = {190, 116, 44, 255},
    ['A'] = {255, 184, 72, 255},  ['e'] = {104, 112, 236, 255}, ['E'] = {164, 180, 255, 255},
    ['s'] = {204, 108, 168, 255}, ['S'] = {255, 176, 220, 255}, ['j'] = {28, 140, 148, 255},
    ['J'] = {64, 220, 200, 255},
    /* Cooling lava. */
    ['x'] = {26, 15, 28, 255},    ['y'] = {40, 21, 34, 255},    ['z'] = {76, 26, 38, 255},
    ['Z'] = {132, 42, 36, 255},
    /* See-through: shadow, firelight, and the glows of health and of an orb. */
    [':'] = {6, 4, 18, 100},      ['*'] = {255, 112, 36, 56},   ['%'] = {96, 226, 120, 48},
    ['!'] = {240, 62, 76, 96},
};

/* The codes that differ in the colour-blind palette. The enemies move apart in lightness, and
 * health turns from green to blue, away from the red and orange of danger. */
static const Colour colour_blind_codes[UINT8_MAX + 1] = {
    ['R'] = {226, 44, 52, 255},   ['V'] = {160, 92, 255, 255},  ['v'] = {88, 50, 184, 255},
    ['O'] = {255, 190, 30, 255},  ['o'] = {220, 116, 20, 255},  ['Y'] = {255, 242, 170, 255},
    ['g'] = {20, 110, 220, 255},  ['G'] = {90, 214, 255, 255},  ['%'] = {90, 214, 255, 64},
};
/* clang-format on */

void palette_select(bool colour_blind)
{
    palette.colour_blind = colour_blind;
    palette.patroller = colour_of_code('R', 0);
    palette.chaser = colour_of_code('V', 0);
    palette.dodger = colour_of_code('O', 0);
    palette.health = colour_of_code('G', 0);
}

Colour palette_player(uint32_t colour)
{
    size_t row = (colour - 1) % COUNT_OF(players);
    return palette.colour_blind ? players[row].colour_blind : players[row].usual;
}

const char *palette_player_name(uint32_t colour)
{
    return players[(colour - 1) % COUNT_OF(players)].name;
}

Colour palette_kind(int entity_kind)
{
    switch (entity_kind) {
    case ENTITY_PICKUP:
        return palette.health;
    case ENTITY_ENEMY + ENEMY_PATROLLER:
    case ENTITY_ENEMY + ENEMY_SPINNER:
        return palette.patroller;
    case ENTITY_ENEMY + ENEMY_CHASER:
    case ENTITY_ENEMY + ENEMY_SMASHER:
    case ENTITY_ENEMY + ENEMY_OVERLORD:
        return palette.chaser;
    case ENTITY_ENEMY + ENEMY_DODGER:
    case ENTITY_ENEMY + ENEMY_BOMBER:
        return palette.dodger;
    case ENTITY_ENEMY + ENEMY_SPLITTER:
    case ENTITY_ENEMY + ENEMY_MITE:
        return colour_of_code('D', 0);
    case ENTITY_ENEMY + ENEMY_SHIELDER:
        return colour_of_code('P', 0);
    default:
        return palette.unknown;
    }
}

Colour colour_faded(Colour colour, double opacity)
{
    colour.a = (Uint8)(colour.a * CLAMP(opacity, 0, 1));
    return colour;
}

static Uint8 between(Uint8 from, Uint8 to, double share)
{
    return (Uint8)(from + (to - from) * CLAMP(share, 0, 1));
}

Colour colour_between(Colour from, Colour to, double share)
{
    return (Colour){between(from.r, to.r, share), between(from.g, to.g, share),
                    between(from.b, to.b, share), between(from.a, to.a, share)};
}

bool colour_code_follows_player(char code)
{
    return code == CODE_PLAYER_LIGHT || code == CODE_PLAYER || code == CODE_PLAYER_DARK;
}

bool colour_code_exists(char code)
{
    return code == CODE_CLEAR || colour_code_follows_player(code) ||
           code_colours[(uint8_t)code].a > 0;
}

Colour colour_of_code(char code, uint32_t player)
{
    switch (code) {
    case CODE_PLAYER_LIGHT:
        return colour_between(palette_player(player), code_colours['w'], 0.6);
    case CODE_PLAYER:
        return palette_player(player);
    case CODE_PLAYER_DARK:
        return colour_between(palette_player(player), code_colours['2'], 0.45);
    default:
        if (palette.colour_blind && colour_blind_codes[(uint8_t)code].a > 0)
            return colour_blind_codes[(uint8_t)code];
        return code_colours[(uint8_t)code];
    }
}
