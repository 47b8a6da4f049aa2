#include "client/game/rooms/greeting_screen.h"

#include <string.h>

enum { WIDTH = 680, GAP = 8, SCREEN_MARGIN = 8, FIXED_HEIGHT = 3 * GAP + LIST_ROW_HEIGHT };

void greeting_screen_menu(GreetingScreen *screen, Menu *menu, const char *greeting, size_t first,
                          Viewport viewport)
{
    Panel empty = panel_place(viewport, WIDTH, FIXED_HEIGHT, 0);
    double space = viewport.height - 2 * SCREEN_MARGIN - empty.area.height;
    const char *start = greeting + (first < strlen(greeting) ? first : 0);
    screen->page = paragraphs_fit(screen->font, (TextStyle){.size = 16, .colour = palette.text},
                                  start, empty.body.width, space);
    screen->next = *screen->page.end ? (size_t)(screen->page.end - greeting) : 0;
    bool has_pages = start > greeting || screen->next > 0;
    screen->panel =
        panel_place(viewport, WIDTH, FIXED_HEIGHT + (has_pages ? space : screen->page.height), 0);

    Area body = screen->panel.body;
    Area button = {body.x, body.y + body.height - GAP - LIST_ROW_HEIGHT, body.width,
                   LIST_ROW_HEIGHT};
    if (has_pages) {
        button.width = (body.width - GAP) / 2;
        menu_add_button(menu, "more", "MORE", button, ACTION_NEXT_PAGE);
        button.x += button.width + GAP;
    }
    menu_add_button(menu, "back", "BACK", button, ACTION_GO_BACK);
    menu->escape = ACTION_GO_BACK;
}

void greeting_screen_draw(const GreetingScreen *screen, const DrawContext *context)
{
    Area body = screen->panel.body;
    panel_draw(context, screen->panel.area, "WELCOME", "Enter: select      Esc: back");
    paragraphs_draw(context->font, &screen->page, (Pixel){body.x, body.y + GAP});
}
