/* SDL would put only the canvas in full screen, and leave the text element and any message out of
 * reach. The whole page goes instead, which SDL sees as a resize. */
#include "client/game/platform/full_screen.h"

#include "client/game/platform/web/page.h"

bool full_screen_is_available(void)
{
    return page_full_screen_is_available();
}

void full_screen_request(SDL_Window *window, bool full_screen)
{
    (void)window;
    page_full_screen_request(full_screen);
}

bool full_screen_is_on(SDL_Window *window)
{
    (void)window;
    return page_full_screen_is_on();
}
