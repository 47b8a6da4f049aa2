/* A freshly rendered piece of text, from a system font or the pixel font. Sizes are in real pixels.
 */
#pragma once

#include "client/game/gfx/canvas.h"

typedef struct Ink {
    SDL_Surface *surface; /* ARGB8888, of which only the alpha counts */
    int baseline;         /* down from the top */
    int advance;          /* to where the next piece starts */
    int outline;          /* the thickness that suits it */
} Ink;

/* The ink in white inside a black outline, so tinting it colours only the letters. It is larger by
 * the outline on each side, and by as much again below, where the outline becomes a shadow. */
SDL_Texture *ink_outline(const Ink *ink, SDL_Renderer *renderer);
