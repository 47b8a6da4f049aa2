/* Every colour in the game is defined here: the named colours, the players' colours, and the
 * colours that the characters in a sprite sheet stand for. */
#pragma once

#include "client/game/gfx/canvas.h"

enum { PLAYER_COLOUR_COUNT = 12 };

typedef struct Palette {
    bool colour_blind; /* whatever is told apart by colour must show its emblem too */
    Colour wall, crate;
    Colour patroller, chaser, dodger, unknown;
    Colour fire, flame, health, bullet, flash, frost;
    Colour outline, shadow, panel, empty, text, faint_text, notice;
} Palette;

/* The colours in use. Only palette_select changes them. */
extern Palette palette;

/* The colour-blind palette serves for protanopia, deuteranopia and tritanopia alike. */
void palette_select(bool colour_blind);

/* These take the number of a colour, which room_state_colour gives for a member. The numbers start
 * at 1 and wrap around. A colour keeps its hue, and so its name, in both palettes. */
Colour palette_player(uint32_t colour);
const char *palette_player_name(uint32_t colour);

/* The colour of an enemy or a pickup. */
Colour palette_kind(int entity_kind);

/* `opacity` is from 0 to 1. */
Colour colour_faded(Colour colour, double opacity);

/* `share` is from 0, which is all `from`, to 1. */
Colour colour_between(Colour from, Colour to, double share);

/* A colour code is a character in a sprite sheet. Three of the codes take the colour of the
 * player for whom the sprite is drawn. */
enum { CODE_CLEAR = '.', CODE_PLAYER_LIGHT = '+', CODE_PLAYER = '=', CODE_PLAYER_DARK = '-' };

bool colour_code_exists(char code);
bool colour_code_follows_player(char code);
Colour colour_of_code(char code, uint32_t player);
