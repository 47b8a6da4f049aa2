#include "client/game/screens/draw_connection.h"

#include "client/game/palette.h"

void draw_connection(const Frame *frame)
{
    const ClientStatus *status = frame->status;
    Pixel middle = {CANVAS_WIDTH / 2.0, CANVAS_HEIGHT / 2.0};
    TextStyle large = {.size = 24, .colour = palette.text, .align = ALIGN_CENTRE};
    TextStyle small = {.size = 15, .colour = palette.faint_text, .align = ALIGN_CENTRE};
    canvas_fill(frame->canvas, area_around(middle, CANVAS_WIDTH, 110), palette.panel);
    if (status->phase == CLIENT_CONNECTING) {
        font_print(frame->font, pixel_offset(middle, 0, 14), large, "Connecting to %s...",
                   frame->address);
        return;
    }
    font_print(frame->font, middle, large, "Reconnecting to %s...", frame->address);
    font_print(frame->font, pixel_offset(middle, 0, 28), small, "%s", status->text);
}
