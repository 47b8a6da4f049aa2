#include "client/game/screens/form.h"

#include "client/game/screens/panel.h"

/* The fields are in the left column, and the recent servers in the right. */
enum {
    WIDTH = 960,
    LEFT = (CANVAS_WIDTH - WIDTH) / 2 + PANEL_MARGIN,
    LEFT_WIDTH = 400,
    RIGHT = LEFT + LEFT_WIDTH + PANEL_MARGIN,
    RIGHT_WIDTH = WIDTH - LEFT_WIDTH - 3 * PANEL_MARGIN,
    TOP = 136,
    HEIGHT = 42,
    FIELD_STEP = 76,
    ROW_STEP = 50,
};

static const Area panel = {LEFT - PANEL_MARGIN, TOP - 104, WIDTH, 556};
static const Area list = {RIGHT, TOP, RIGHT_WIDTH, 3 * FIELD_STEP + HEIGHT};
static const Area banner = {LEFT, TOP + 286, WIDTH - 2 * PANEL_MARGIN, 56};

static void add_field(Menu *menu, const char *name, const char *label, Field *field,
                      const char *hint)
{
    Area area = {LEFT, TOP + FIELD_STEP * (double)menu->count, LEFT_WIDTH, HEIGHT};
    menu_add(menu, (Item){name, label, ITEM_FIELD, area, ACTION_JOIN, NULL, field, hint});
}

Menu form_menu(Form *form, const Preferences *preferences)
{
    Menu menu = {.escape = ACTION_OPEN_TITLE};
    add_field(&menu, "name", "Your name", &form->name, NULL);
    add_field(&menu, "address", "Server address (host or host:port)", &form->address, "localhost");
    add_field(&menu, "room", "Room", &form->room, "any room with space");
    add_field(&menu, "password", "Password", &form->password, "only if the server has one");

    double foot = TOP + 358, end = RIGHT + RIGHT_WIDTH;
    menu_add(&menu, (Item){"spectate", "Only watch (spectate)", ITEM_SWITCH,
                           (Area){LEFT, foot, LEFT_WIDTH, 44}, .value = &form->spectate});
    menu_add_button(&menu, "join", "JOIN", (Area){RIGHT, foot, RIGHT_WIDTH - 172, 44}, ACTION_JOIN);
    menu_add_button(&menu, "back", "BACK", (Area){end - 160, foot, 160, 44}, ACTION_OPEN_TITLE);

    const Option *keys = &preference_table[PREFERENCE_FLAG_COUNT];
    Area row = {list.x + 10, list.y + 14, list.width - 20, HEIGHT};
    for (size_t i = 0; i < RECENT_COUNT && preferences->recent[i][0]; i++) {
        menu_add(&menu, (Item){keys[i].name, preferences->recent[i], ITEM_ROW, row,
                               .action = ACTION_PICK_RECENT});
        row.y += ROW_STEP;
    }
    return menu;
}

static void draw_banner(const Brush *brush, const char *text, Colour colour, Colour accent)
{
    canvas_fill(brush->canvas, banner, colour_between(palette.outline, accent, 0.25));
    canvas_fill(brush->canvas, (Area){banner.x, banner.y, 4, banner.height}, accent);
    TextStyle style = {16, colour, .max_width = (int)banner.width - 36, .wraps = true};
    double height = font_height(brush->font, style, "%s", text);
    Pixel at = {banner.x + 20, banner.y + (banner.height + height) / 2};
    font_print(brush->font, at, style, "%s", text);
}

void form_draw(const Form *form, const Preferences *preferences, const Brush *brush)
{
    draw_panel(brush, panel, "JOIN A GAME",
               "Tab: next      Ctrl+V: paste      Enter: join      Esc: back");
    TextStyle style = {.size = 15, .colour = palette.faint_text};
    font_print(brush->font, (Pixel){list.x + 2, list.y - 4}, style, "Recent servers");
    draw_plate(brush->canvas, list, palette.outline,
               colour_between(palette.outline, palette.empty, 0.5));
    style.align = ALIGN_CENTRE;
    if (!preferences->recent[0][0])
        font_print(brush->font, (Pixel){list.x + list.width / 2, list.y + list.height / 2 + 9},
                   style, "The servers that you join will be listed here.");

    if (form->message.text[0])
        draw_banner(brush, form->message.text, palette.text, palette.patroller);
    else
        draw_banner(brush,
                    "Ask the host for the address. Friends who type the same room play "
                    "together.",
                    palette.faint_text, palette.empty);
}
