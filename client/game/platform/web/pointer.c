/* While the pointer is locked, SDL adds up its movements and stops them at the canvas's edges. */
#include "client/game/platform/pointer.h"

#include "client/game/platform/web/page.h"

void pointer_confine(SDL_Window *window, bool wanted)
{
    (void)window;
    page_pointer_want_lock(wanted);
    if (!page_pointer_take_escape())
        return;
    SDL_Keysym escape = {.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_ESCAPE};
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = escape}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .state = SDL_RELEASED, .keysym = escape}});
}

bool pointer_is_hidden(void)
{
    return page_pointer_is_locked();
}
