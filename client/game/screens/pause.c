#include "client/game/screens/pause.h"

#include "client/game/screens/panel.h"

enum { WIDTH = 480, ROW_HEIGHT = 44, ROW_STEP = 52, GAP = 12 };

static const Area pause_panel = {(CANVAS_WIDTH - WIDTH) / 2.0, 124, WIDTH, 458};
static const Area settings_panel = {(CANVAS_WIDTH - WIDTH) / 2.0, 160, WIDTH, 358};
static const char hints[] = "Arrows: choose, adjust      Enter: select      Esc: back";

static Area row_at(Area panel, double down)
{
    return (Area){panel.x + PANEL_MARGIN, panel.y + down, WIDTH - 2 * PANEL_MARGIN, ROW_HEIGHT};
}

static void add_preferences(Menu *menu, Preferences *preferences, Area row)
{
    menu_add(menu, (MenuItem){"volume", "Volume", ITEM_SLIDER, row,
                              .value = &preferences->volume_percent});
    row.y += ROW_STEP;
    menu_add(menu,
             (MenuItem){"shake", "Screen shake", ITEM_SWITCH, row, .value = &preferences->shake});
    row.y += ROW_STEP;
    menu_add(menu, (MenuItem){"full_screen", "Full screen", ITEM_SWITCH, row,
                              .value = &preferences->full_screen});
}

Menu pause_menu(Preferences *preferences)
{
    Menu menu = {.escape = ACTION_RESUME};
    menu_add_button(&menu, "resume", "RESUME", row_at(pause_panel, 120), ACTION_RESUME);
    add_preferences(&menu, preferences, row_at(pause_panel, 188));
    Area half = row_at(pause_panel, 360);
    half.width = (half.width - GAP) / 2;
    menu_add_button(&menu, "leave", "LEAVE SERVER", half, ACTION_LEAVE);
    half.x += half.width + GAP;
    menu_add_button(&menu, "quit", "QUIT", half, ACTION_QUIT);
    return menu;
}

void pause_draw(const DrawContext *context)
{
    panel_draw(context, pause_panel, "MENU", hints);
    TextStyle style = {.size = 15, .colour = palette.notice, .align = ALIGN_CENTRE};
    font_print(context->font, (Pixel){CANVAS_WIDTH / 2.0, pause_panel.y + 102}, style,
               "The game goes on meanwhile: you can be hit.");
}

Menu pause_settings_menu(Preferences *preferences)
{
    Menu menu = {.escape = ACTION_OPEN_TITLE};
    add_preferences(&menu, preferences, row_at(settings_panel, 88));
    menu_add_button(&menu, "back", "BACK", row_at(settings_panel, 260), ACTION_OPEN_TITLE);
    return menu;
}

void pause_settings_draw(const DrawContext *context)
{
    panel_draw(context, settings_panel, "SETTINGS", hints);
}
