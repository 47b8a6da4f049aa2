/* Puts an outline around rendered text, so that it can be read on any background. */
#pragma once

#include "client/game/gfx/text_bitmap.h"

/* Returns the text in white inside a black outline, so tinting it colours only the letters. The
 * texture is larger than the bitmap by the outline on each side, and by as much again below, where
 * the outline becomes a shadow. */
SDL_Texture *outline_texture(const TextBitmap *bitmap, SDL_Renderer *renderer);
