/* A freshly rendered piece of text, from a system font or the pixel font. Sizes are in display
 * pixels.
 */
#pragma once

#include "client/game/gfx/canvas.h"

typedef struct TextBitmap {
    SDL_Surface *surface; /* ARGB8888, of which only the alpha counts */
    int baseline;         /* down from the top */
    int advance;          /* to where the next piece starts */
    int outline;          /* the thickness that suits it */
} TextBitmap;

/* The ink in white inside a black outline, so tinting it colours only the letters. It is larger by
 * the outline on each side, and by as much again below, where the outline becomes a shadow. */
SDL_Texture *outline_texture(const TextBitmap *bitmap, SDL_Renderer *renderer);
