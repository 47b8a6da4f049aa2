#include "client/game/hud/draw.h"

enum { MARGIN = 16, WRAP_WIDTH = 560, DRAFT_GAP = 6 };

static const double shown_seconds = 10;

static TextStyle style_in(Colour colour, double opacity)
{
    return (TextStyle){.size = 14,
                       .colour = colour_faded(colour, opacity),
                       .max_width = WRAP_WIDTH,
                       .wraps = true};
}

/* Gives the height that it took. */
static double draw_line(Font *font, Pixel at, const Line *line, double opacity)
{
    TextStyle faint = style_in(palette.faint_text, opacity);
    switch (line->kind) {
    case LINE_CHAT:
        return font_print(font, at, style_in(palette_player(line->member), opacity), "%s: %s",
                          line->name, line->text);
    case LINE_JOINED:
        return font_print(font, at, faint, "%s joined", line->name);
    case LINE_LEFT:
        return font_print(font, at, faint, "%s left", line->name);
    case LINE_DOWNED:
        return font_print(font, at, faint, "%s was downed by %s", line->name, line->text);
    default:
        return font_print(font, at, style_in(palette.notice, opacity), "%s", line->text);
    }
}

void draw_chat(const Frame *frame, const Chat *chat)
{
    Pixel at = {MARGIN, CANVAS_HEIGHT - MARGIN};
    if (chat->typing) {
        TextStyle style = style_in(palette.text, 1);
        at.y -= font_print(frame->font, at, style, "Say: %s_", chat->draft) + DRAFT_GAP;
    }
    for (size_t i = 0; i < chat->line_count; i++) {
        /* A line fades over its last second, and comes back while the player types. */
        double age_seconds = (double)(frame->now - chat->lines[i].heard) / SECOND;
        double opacity = chat->typing ? 1 : shown_seconds - age_seconds;
        if (opacity > 0)
            at.y -= draw_line(frame->font, at, &chat->lines[i].line, opacity);
    }
}
