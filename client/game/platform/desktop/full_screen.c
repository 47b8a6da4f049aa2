#include "client/game/platform/full_screen.h"

/* It keeps the desktop's resolution: the canvas scales anyway, and no other window is disturbed. */
void full_screen_request(SDL_Window *window, bool full_screen)
{
    SDL_SetWindowFullscreen(window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool full_screen_is_available(void)
{
    return true;
}

bool full_screen_is_on(SDL_Window *window)
{
    return SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
}
