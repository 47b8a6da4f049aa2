#include "client/game/draw.h"

void draw_connection(const Scene *scene)
{
    const ClientStatus *status = scene->status;
    Pixel middle = {CANVAS_WIDTH / 2.0, CANVAS_HEIGHT / 2.0};
    TextStyle large = {.size = 24, .colour = palette.text, .align = ALIGN_CENTRE};
    TextStyle small = {.size = 15, .colour = palette.faint_text, .align = ALIGN_CENTRE};
    canvas_fill(scene->canvas, area_around(middle, CANVAS_WIDTH, 110), palette.panel);
    if (status->phase == CLIENT_CONNECTING) {
        font_print(scene->font, pixel_offset(middle, 0, 14), large, "Connecting to %s...",
                   scene->address);
        return;
    }
    font_print(scene->font, middle, large, "Reconnecting to %s...", scene->address);
    font_print(scene->font, pixel_offset(middle, 0, 28), small, "%s", status->text);
}
