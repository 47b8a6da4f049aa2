#include "client/game/screens/waiting.h"

#include "client/game/menu/panel.h"

enum { WIDTH = 600, BODY_HEIGHT = 232 };

/* The reason takes more lines in a narrow viewport. */
static double extra_height(Viewport viewport)
{
    return viewport_is_narrow(viewport) ? 40 : 0;
}

static Panel panel_in(Viewport viewport)
{
    return panel_place(viewport, WIDTH, BODY_HEIGHT + extra_height(viewport), 17);
}

static Pixel middle_at(Panel panel, double down)
{
    return (Pixel){area_centre(panel.body).x, panel.body.y + down};
}

void waiting_menu(Menu *menu, bool reconnecting, Viewport viewport)
{
    menu->escape = ACTION_LEAVE;
    Pixel centre = middle_at(panel_in(viewport), 188 + extra_height(viewport));
    menu_add_button(menu, reconnecting ? "leave" : "cancel", reconnecting ? "LEAVE" : "CANCEL",
                    area_around(centre, 220, 44), ACTION_LEAVE);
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

void waiting_draw(const DrawContext *context, const char *address, const ClientStatus *status,
                  const char *reason)
{
    bool lost = status && status->phase == CLIENT_RECONNECTING;
    Panel panel = panel_in(context->viewport);
    panel_draw(context, panel.area, lost ? "RECONNECTING" : "CONNECTING",
               lost ? "The game keeps trying by itself      Esc: leave" : "Esc: cancel");
    TextStyle style = {20, palette.text, ALIGN_CENTRE, .max_width = (int)panel.body.width};
    font_print(context->font, middle_at(panel, 42), style, "%s",
               address ? address : "Your own game");
    draw_progress(context, middle_at(panel, 62));

    double extra = extra_height(context->viewport);
    style.size = 15;
    style.colour = palette.faint_text;
    if (status && status->attempts) {
        font_print(context->font, middle_at(panel, 152 + extra), style, "Attempt %u",
                   status->attempts);
        style.colour = palette.notice;
        style.wraps = true;
        double height = font_height(context->font, style, "%s", reason);
        font_print(context->font, middle_at(panel, 107 + (extra + height) / 2), style, "%s",
                   reason);
    } else {
        const char *first_step = address ? "Looking up the address" : "Starting the server";
        font_print(context->font, middle_at(panel, 126 + extra / 2), style, "%s",
                   status ? "Waiting for the server to answer" : first_step);
    }
}
