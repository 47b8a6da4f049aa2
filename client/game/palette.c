#include "client/game/palette.h"

const Palette palette = {
    .outside = {10, 11, 16, 255},
    .floor = {34, 38, 50, 255},
    .floor_checker = {38, 43, 56, 255},
    .wall = {104, 113, 138, 255},
    .wall_edge = {68, 75, 96, 255},
    .crate = {168, 120, 66, 255},
    .crate_edge = {102, 68, 36, 255},

    .patroller = {232, 66, 72, 255},
    .chaser = {196, 84, 236, 255},
    .dodger = {255, 150, 40, 255},
    .unknown = {200, 200, 200, 255},

    .fire = {255, 96, 32, 255},
    .flame = {255, 224, 120, 255},
    .health = {88, 220, 112, 255},
    .bullet = {255, 232, 140, 255},
    .flash = {255, 255, 255, 255},

    .outline = {12, 12, 18, 255},
    .shadow = {0, 0, 0, 110},
    .panel = {10, 11, 16, 220},
    .empty = {70, 76, 94, 255},
    .text = {240, 242, 248, 255},
    .faint_text = {160, 168, 188, 255},
    .notice = {255, 214, 110, 255},
};

/* No red, purple or orange: those are the enemies'. */
static const Colour players[] = {
    {80, 180, 255, 255}, {255, 226, 90, 255},  {70, 226, 200, 255},  {255, 176, 208, 255},
    {176, 232, 80, 255}, {140, 150, 255, 255}, {226, 200, 160, 255}, {180, 232, 255, 255},
    {60, 170, 130, 255}, {190, 186, 70, 255},  {70, 124, 230, 255},  {190, 255, 200, 255},
};

Colour palette_player(uint32_t number)
{
    return players[(number - 1) % COUNT_OF(players)];
}

Colour colour_faded(Colour colour, double opacity)
{
    colour.a = (Uint8)(colour.a * CLAMP(opacity, 0, 1));
    return colour;
}
