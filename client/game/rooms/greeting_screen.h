/* The screen on which a player reads the server's greeting again, at their own pace. */
#pragma once

#include "client/game/rooms/list_panel.h"
#include "client/game/text/paragraphs.h"

typedef struct GreetingScreen {
    Font *font; /* set by the owner */
    /* As last laid out. */
    Panel panel;
    TextPage page;
    size_t next; /* the byte at which the next page starts, going round */
} GreetingScreen;

/* The page starts at the byte `first`, and points into `greeting`. */
void greeting_screen_menu(GreetingScreen *screen, Menu *menu, const char *greeting, size_t first,
                          Viewport viewport);
void greeting_screen_draw(const GreetingScreen *screen, const DrawContext *context);
