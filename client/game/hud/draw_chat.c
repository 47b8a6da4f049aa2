#include "client/game/hud/draw.h"

#include <math.h>
#include <stdio.h>

enum { WIDTH = 360, DRAFT_HEIGHT = 28, PADDING = 8, HIGHEST_LINE = 400 };

static const Micros line_time = 10 * SECOND;

/* Writes the line's text, and returns its colour. */
static Colour wording_of(const Line *line, char *text, size_t size)
{
    if (line->kind == LINE_CHAT) {
        snprintf(text, size, "%s: %s", line->name, line->text);
        return palette_player(line->member);
    }
    if (line->kind == LINE_JOINED || line->kind == LINE_LEFT) {
        snprintf(text, size, "%s %s", line->name, line->kind == LINE_LEFT ? "left" : "joined");
        return palette.faint_text;
    }
    snprintf(text, size, "%s", line->text);
    return palette.notice;
}

/* Returns the height that it took. */
static double draw_line(const FrameView *frame, Pixel at, const Line *line, double opacity)
{
    char text[sizeof line->name + sizeof line->text + sizeof ": "];
    TextStyle style = {.size = 14,
                       .colour = colour_faded(wording_of(line, text, sizeof text), opacity),
                       .max_width = WIDTH - 2 * PADDING,
                       .wraps = true};
    double width = fmin(font_width(frame->font, style, "%s", text) + 2 * PADDING, WIDTH);
    double height = font_height(frame->font, style, "%s", text) + 3;
    canvas_fill(frame->canvas, (Area){at.x, at.y - height, width, height},
                colour_faded(palette.panel, 0.75 * opacity));
    font_print(frame->font, pixel_offset(at, PADDING, -2), style, "%s", text);
    return height;
}

static void draw_draft(const FrameView *frame, const TextField *draft, Area box)
{
    draw_panel(frame->canvas, box, 1);
    FieldStyle style = {.size = 14,
                        .colour = palette.text,
                        .focused = true,
                        .placeholder = "Enter sends, Esc cancels"};
    Area inside = {box.x + PADDING, box.y, box.width - 2 * PADDING, box.height};
    text_field_draw(draft, frame->canvas, frame->font, inside, style, frame->now);
}

void draw_chat(const FrameView *frame, const ChatBox *chat)
{
    Pixel at = {HUD_MARGIN, CANVAS_HEIGHT - HUD_MARGIN};
    if (chat->typing) {
        draw_draft(frame, &chat->draft, (Area){at.x, at.y - DRAFT_HEIGHT, WIDTH, DRAFT_HEIGHT});
        at.y -= DRAFT_HEIGHT + PADDING;
    }
    for (size_t i = 0; i < chat->line_count && at.y > HIGHEST_LINE; i++) {
        /* Old lines come back while the player types. */
        double opacity =
            chat->typing ? 1 : fading(frame->now, chat->lines[i].received_at + line_time);
        if (opacity > 0)
            at.y -= draw_line(frame, at, &chat->lines[i].line, opacity);
    }
}
