/* Every colour in the game. */
#pragma once

#include "client/game/gfx/canvas.h"

typedef struct Palette {
    Colour wall, crate;
    Colour patroller, chaser, dodger, unknown;
    Colour fire, flame, health, bullet, flash;
    Colour outline, shadow, panel, empty, text, faint_text, notice;
} Palette;

extern const Palette palette;

enum { PLAYER_COLOUR_COUNT = 12 };

/* The same for a player on every screen. */
Colour palette_player(uint32_t number);

/* `opacity` is from 0 to 1. */
Colour colour_faded(Colour colour, double opacity);

/* `share` is from 0, which is all `from`, to 1. */
Colour colour_between(Colour from, Colour to, double share);

/* An ink is a character in a sprite sheet. Three of them take the colour of the player whom the
 * sprite is drawn for. */
enum { INK_CLEAR = '.', INK_PLAYER_LIGHT = '+', INK_PLAYER = '=', INK_PLAYER_DARK = '-' };

bool ink_exists(char ink);
bool ink_follows_player(char ink);
Colour ink_colour(char ink, uint32_t player);
