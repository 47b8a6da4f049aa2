#include "client/game/menu/toast.h"

#include "client/game/menu/panel.h"

#include <math.h>
#include <string.h>

enum { MOST_WIDTH = 640, EDGE = 8, PADDING = 10 };

void toast_show(Toast *toast, const char *text, Micros now)
{
    problem_set(&toast->message, "%s", text);
    toast->ends = now + 3 * SECOND + (Micros)strlen(toast->message.text) * 40 * MILLISECOND;
}

const char *toast_text(const Toast *toast, Micros now)
{
    return now < toast->ends ? toast->message.text : "";
}

void toast_draw(const Toast *toast, const DrawContext *context, bool at_bottom)
{
    const char *text = toast_text(toast, context->now);
    if (!text[0])
        return;
    Viewport viewport = context->viewport;
    double most = fmin(viewport.width - 2 * EDGE, MOST_WIDTH) - 2 * PADDING;
    TextStyle style = {15, palette.text, ALIGN_CENTRE, (int)most, .wraps = true};
    double width = fmin(font_width(context->font, style, "%s", text), most) + 2 * PADDING;
    double height = font_height(context->font, style, "%s", text) + 2 * PADDING;
    Area area = {(viewport.width - width) / 2, at_bottom ? viewport.height - EDGE - height : EDGE,
                 width, height};
    draw_plate(context->canvas, area, palette.outline, palette.notice);
    font_print(context->font, (Pixel){viewport.width / 2, area.y + height - PADDING}, style, "%s",
               text);
}
