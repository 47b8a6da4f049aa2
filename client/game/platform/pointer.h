/* Keeps the mouse's pointer inside the window. This is the platform's job because a browser does it
 * only after a click, and only by hiding the pointer. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Call it once a frame. The pointer is free all the same while another window has the focus. */
void pointer_confine(SDL_Window *window, bool wanted);

/* While this is so, the game must draw the pointer where SDL says that it is. */
bool pointer_is_hidden(void);
