#include "client/game/hud/draw.h"

enum { WIDTH = 360, DRAFT_HEIGHT = 28, PADDING = 8, HIGHEST_LINE = 400 };

static const Micros line_time = 10 * SECOND;

static TextStyle style_in(Colour colour, double opacity)
{
    return (TextStyle){
        .size = 14, .colour = colour_faded(colour, opacity), .max_width = WIDTH, .wraps = true};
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
    default:
        return font_print(font, at, style_in(palette.notice, opacity), "%s", line->text);
    }
}

static void draw_draft(const Frame *frame, const Field *draft, Area box)
{
    draw_panel(frame->canvas, box, 1);
    FieldStyle style = {.size = 14,
                        .colour = palette.text,
                        .focused = true,
                        .placeholder = "Enter sends, Esc cancels"};
    Area inside = {box.x + PADDING, box.y, box.width - 2 * PADDING, box.height};
    field_draw(draft, frame->canvas, frame->font, inside, style, frame->now);
}

void draw_chat(const Frame *frame, const Chat *chat)
{
    Pixel at = {HUD_MARGIN, CANVAS_HEIGHT - HUD_MARGIN};
    if (chat->typing) {
        draw_draft(frame, &chat->draft, (Area){at.x, at.y - DRAFT_HEIGHT, WIDTH, DRAFT_HEIGHT});
        at.y -= DRAFT_HEIGHT + PADDING;
    }
    for (size_t i = 0; i < chat->line_count && at.y > HIGHEST_LINE; i++) {
        /* Old lines come back while the player types. */
        double opacity = chat->typing ? 1 : fading(frame->now, chat->lines[i].heard + line_time);
        if (opacity > 0)
            at.y -= draw_line(frame->font, at, &chat->lines[i].line, opacity);
    }
}
