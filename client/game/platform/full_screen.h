/* Switches the window to and from full screen. This is the platform's job because a browser allows
 * the switch only during a click or a key press, so the change may come later than the request. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

void full_screen_request(SDL_Window *window, bool full_screen);
