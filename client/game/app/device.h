/* Tells from the input events whether the player is using a touch screen, or a mouse and keys. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* SDL repeats each touch as a mouse event, and can repeat the mouse as a finger. It also reports
 * the fingers on a laptop's track pad, which are not on the screen. Ignore all of those. */
bool device_is_echo(const SDL_Event *event);

/* Whether touch is in use after this event. A key counts only when nothing is being typed, since
 * an on-screen keyboard sends keys too. */
bool device_is_touch(bool was_touch, const SDL_Event *event, bool typing);
