#include "client/game/screens/form.h"

#include "client/game/menu/panel.h"

/* The fields are in the left column, and the servers in the right. */
enum {
    WIDTH = 1104,
    LEFT = (CANVAS_WIDTH - WIDTH) / 2 + PANEL_MARGIN,
    LEFT_WIDTH = 360,
    RIGHT = LEFT + LEFT_WIDTH + PANEL_MARGIN,
    RIGHT_WIDTH = WIDTH - LEFT_WIDTH - 3 * PANEL_MARGIN,
    TOP = 136,
    HEIGHT = 42,
    FIELD_STEP = 76,
    COPY_WIDTH = 160,
};

static const Area panel = {LEFT - PANEL_MARGIN, TOP - 104, WIDTH, 556};
static const Area list = {RIGHT, TOP, RIGHT_WIDTH, 3 * FIELD_STEP + HEIGHT};
static const Area banner = {LEFT, TOP + 286, WIDTH - 2 * PANEL_MARGIN, 56};

static void add_field(Menu *menu, const char *name, const char *label, TextField *field,
                      const char *hint)
{
    Area area = {LEFT, TOP + FIELD_STEP * (double)menu->count, LEFT_WIDTH, HEIGHT};
    menu_add(menu,
             (MenuItem){name, label, ITEM_FIELD, area, ACTION_JOIN, .field = field, .hint = hint});
}

void form_menu(Menu *menu, Form *form)
{
    menu->escape = ACTION_OPEN_TITLE;
    add_field(menu, "name", "Your name", &form->name, NULL);
    add_field(menu, "address", "Server address, or an invite link", &form->address, "localhost");
    add_field(menu, "room", "Room", &form->room, "choose from a list");
    add_field(menu, "password", "Password", &form->password, "only if the server has one");

    double foot = TOP + 358, end = RIGHT + RIGHT_WIDTH;
    menu_add(menu, (MenuItem){"spectate", "Only watch", ITEM_SWITCH,
                              (Area){LEFT, foot, LEFT_WIDTH, 44}, .value = &form->spectate});
    menu_add_button(menu, "join", "JOIN", (Area){RIGHT, foot, RIGHT_WIDTH - 172, 44}, ACTION_JOIN);
    menu_add_button(menu, "back", "BACK", (Area){end - 160, foot, 160, 44}, ACTION_OPEN_TITLE);
    if (form->offers_identity)
        menu_add_button(menu, "identity", "COPY ID",
                        (Area){end - COPY_WIDTH, banner.y + 6, COPY_WIDTH, 44},
                        ACTION_COPY_IDENTITY);
    server_table_add_items(&form->servers, list, menu);
}

void form_list_servers(Form *form, Menu *menu)
{
    menu_begin_layout(menu);
    form_menu(menu, form);
    menu_end_layout(menu);
}

static void draw_banner(const DrawContext *context, const Form *form, const char *text,
                        Colour colour, Colour accent)
{
    Area area = banner;
    area.width -= form->offers_identity ? COPY_WIDTH + 12 : 0;
    canvas_fill(context->canvas, area, colour_between(palette.outline, accent, 0.25));
    canvas_fill(context->canvas, (Area){banner.x, banner.y, 4, banner.height}, accent);
    TextStyle style = {16, colour, .max_width = (int)area.width - 36, .wraps = true};
    while (style.size > 10 && font_height(context->font, style, "%s", text) > area.height)
        style.size--;
    double height = font_height(context->font, style, "%s", text);
    Pixel at = {banner.x + 20, banner.y + (banner.height + height) / 2};
    font_print(context->font, at, style, "%s", text);
}

void form_draw(const Form *form, const DrawContext *context)
{
    panel_draw(context, panel, "JOIN A GAME",
               "Tab: next      Ctrl+V: paste      Enter: join      Esc: back");
    server_table_draw(&form->servers, list, context);
    if (form->message.text[0])
        draw_banner(context, form, form->message.text, palette.text, palette.patroller);
    else
        draw_banner(context, form,
                    "Choose a server, or paste the link that a friend sent you. Friends who type "
                    "the same room play together.",
                    palette.faint_text, palette.empty);
}
