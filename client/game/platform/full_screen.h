/* Switches the window to and from full screen. This is the platform's job because a browser allows
 * the switch only during a click or a key press, so the change may come later than the request. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* False where there is no such thing, as in some phones' browsers. The menus then omit it. */
bool full_screen_is_available(void);

/* It is called at the start too, if the launch settings' preferences have full screen on. A
 * platform that cannot start in full screen turns that preference off in platform_open. */
void full_screen_request(SDL_Window *window, bool full_screen);

/* The real state, which the system may change by itself. The game reads it in each frame. */
bool full_screen_is_on(SDL_Window *window);
