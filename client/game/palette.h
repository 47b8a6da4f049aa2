/* Every colour in the game. */
#pragma once

#include "client/game/canvas.h"

typedef struct Palette {
    Colour outside, floor, floor_checker, wall, wall_edge, crate, crate_edge;
    Colour patroller, chaser, dodger, unknown;
    Colour fire, flame, health, bullet, flash;
    Colour outline, shadow, panel, empty, text, faint_text, notice;
} Palette;

extern const Palette palette;

/* The same for a player on every screen. */
Colour palette_player(uint32_t number);

/* `opacity` is from 0 to 1. */
Colour colour_faded(Colour colour, double opacity);
