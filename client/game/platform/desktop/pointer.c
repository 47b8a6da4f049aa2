#include "client/game/platform/pointer.h"

/* The pointer is taken only once it is over the game. Until then it may be dragging the title bar,
 * and SDL would stall for seconds in trying to take it. */
void pointer_confine(SDL_Window *window, bool wanted)
{
    Uint32 flags = SDL_GetWindowFlags(window);
    bool grabbed = flags & SDL_WINDOW_MOUSE_GRABBED;
    bool confined =
        wanted && (flags & SDL_WINDOW_INPUT_FOCUS) && (grabbed || (flags & SDL_WINDOW_MOUSE_FOCUS));
    if (confined != grabbed)
        SDL_SetWindowMouseGrab(window, confined);
}

bool pointer_is_hidden(void)
{
    return false;
}
