/* One sprite as an SDL surface, for what the desktop draws: the cursor and the window's icon. */
#pragma once

#include <SDL.h>

/* The first frame of the drawing with this name. NULL if SDL has no memory. */
SDL_Surface *picture_of(const char *name, int scale);
