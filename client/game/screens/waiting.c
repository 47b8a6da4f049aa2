#include "client/game/screens/waiting.h"

#include "client/game/screens/panel.h"

enum { WIDTH = 600, TEXT_WIDTH = WIDTH - 2 * PANEL_MARGIN };

static const Area panel = {(CANVAS_WIDTH - WIDTH) / 2.0, 180, WIDTH, 326};

static Pixel middle_at(double down)
{
    return (Pixel){CANVAS_WIDTH / 2.0, panel.y + down};
}

Menu waiting_menu(bool reconnecting)
{
    Menu menu = {.escape = ACTION_LEAVE};
    menu_add_button(&menu, reconnecting ? "leave" : "cancel", reconnecting ? "LEAVE" : "CANCEL",
                    area_around(middle_at(252), 220, 44), ACTION_LEAVE);
    return menu;
}

/* A spark that runs along seven bullets, to show that the program is alive. */
static void draw_progress(const DrawContext *context, Pixel centre)
{
    enum { PIPS = 7, SPACING = 22 };
    int64_t lit = context->now / (110 * MILLISECOND) % PIPS;
    for (int i = 0; i < PIPS; i++) {
        int64_t age = (lit - i + PIPS) % PIPS;
        Colour trail = colour_between(palette.fire, palette.empty, MIN((double)(age - 1) / 3, 1));
        Pixel at = pixel_offset(centre, (i - (PIPS - 1) / 2.0) * SPACING, 0);
        canvas_fill(context->canvas, area_around(at, 12, 12), age ? trail : palette.flame);
    }
}

void waiting_draw(const DrawContext *context, const char *address, const ClientStatus *status)
{
    bool lost = status && status->phase == CLIENT_RECONNECTING;
    panel_draw(context, panel, lost ? "RECONNECTING" : "CONNECTING",
               lost ? "The game keeps trying by itself      Esc: leave" : "Esc: cancel");
    TextStyle style = {20, palette.text, ALIGN_CENTRE, .max_width = TEXT_WIDTH};
    font_print(context->font, middle_at(106), style, "%s", address);
    draw_progress(context, middle_at(126));

    style.size = 15;
    style.colour = palette.faint_text;
    if (status && status->attempts) {
        font_print(context->font, middle_at(216), style, "Attempt %u", status->attempts);
        style.colour = palette.notice;
        style.wraps = true;
        bool one_line = font_width(context->font, style, "%s", status->text) <= TEXT_WIDTH;
        font_print(context->font, middle_at(one_line ? 180 : 190), style, "%s", status->text);
    } else {
        font_print(context->font, middle_at(190), style, "%s",
                   status ? "Waiting for the server to answer" : "Looking up the address");
    }
}
