#include "client/game/screens/title.h"

#include "client/game/menu/panel.h"

static Area button_area(int row)
{
    return area_around((Pixel){CANVAS_WIDTH / 2.0, 340 + 54 * row}, 280, 46);
}

void title_menu(Menu *menu)
{
    menu_add_button(menu, "solo", "SOLO", button_area(0), ACTION_OPEN_SOLO);
    menu_add_button(menu, "host", "HOST", button_area(1), ACTION_OPEN_HOST);
    menu_add_button(menu, "play", "JOIN", button_area(2), ACTION_OPEN_FORM);
    menu_add_button(menu, "replays", "REPLAYS", button_area(3), ACTION_OPEN_REPLAYS);
    menu_add_button(menu, "settings", "SETTINGS", button_area(4), ACTION_OPEN_SETTINGS);
    menu_add_button(menu, "quit", "QUIT", button_area(5), ACTION_QUIT);
}

void title_draw(const DrawContext *context)
{
    TextStyle motto = {.size = 20, .colour = palette.text, .align = ALIGN_CENTRE, .pixel = true};
    font_print(context->font, pixel_offset(TITLE_LOGO_CENTRE, 0, 120), motto,
               "Seven bullets each. Hold out together.");
    draw_key_hints(context, CANVAS_AREA, "Arrows: choose      Enter: select      F11: full screen");
    TextStyle version = {.size = 13, .colour = palette.faint_text, .align = ALIGN_RIGHT};
    font_print(context->font, (Pixel){CANVAS_WIDTH - 12, CANVAS_HEIGHT - 6}, version, "%s",
               ARCFIRE_VERSION);
}
