/* Makes an SDL surface from one sprite, for the images that the system draws instead of the
 * game: the cursor and the window's icon. */
#pragma once

#include <SDL.h>

/* Returns the first frame of the named sprite for the caller to free, or NULL if SDL fails. */
SDL_Surface *sprite_surface_create(const char *name, int scale);
