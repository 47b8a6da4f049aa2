/* A TextBitmap is a piece of text as a system font or the pixel font has rendered it, before it is
 * outlined. Its sizes are in display pixels, and whoever receives it frees the surface. */
#pragma once

#include "common/base/base.h"

#include <SDL.h>

typedef struct TextBitmap {
    SDL_Surface *surface; /* ARGB8888, of which only the alpha counts */
    int baseline;         /* down from the top */
    int advance;          /* to where the next piece starts */
    int outline;          /* the thickness of outline that suits it */
} TextBitmap;
