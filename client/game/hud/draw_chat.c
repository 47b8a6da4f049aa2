#include "client/game/hud/draw.h"
#include "client/game/unicode/bidi.h"

#include <math.h>
#include <stdio.h>

enum { PADDING = 8, LINE_PADDING = 3, ROOMY_DRAFT_WIDTH = 300 };

static const Micros line_time = 10 * SECOND;

/* Writes the line's text, and returns its colour. */
static Colour wording_of(const FrameView *frame, const Line *line, char *text, size_t size)
{
    if (line->kind == LINE_CHAT) {
        snprintf(text, size, BIDI_ISOLATED ": " BIDI_ISOLATED, line->name, line->text);
        return member_colour(frame, line->member);
    }
    if (line->kind == LINE_JOINED || line->kind == LINE_LEFT) {
        snprintf(text, size, BIDI_ISOLATED " %s", line->name,
                 line->kind == LINE_LEFT ? "left" : "joined");
        return palette.faint_text;
    }
    snprintf(text, size, "%s", line->text);
    return palette.notice;
}

/* A line as it is about to be drawn. */
typedef struct ChatRow {
    char text[NAME_SIZE + sizeof((Line){0}.text) + sizeof(BIDI_ISOLATED ": " BIDI_ISOLATED)];
    TextStyle style;
    double opacity, height;
    uint32_t speaker; /* whose emblem goes before it, or 0 */
    int indent;
} ChatRow;

static ChatRow row_of(const FrameView *frame, const ChatBox *chat, size_t index)
{
    const ChatLine *line = &chat->lines[index];
    Area area = frame->layout.chat;
    /* Old lines come back while the player types. */
    ChatRow row = {.opacity = chat->typing ? 1 : fading(frame->now, line->received_at + line_time)};
    if (row.opacity == 0)
        return row;
    Colour colour = wording_of(frame, &line->line, row.text, sizeof row.text);
    if (line->line.kind == LINE_CHAT) {
        row.speaker = line->line.member;
        row.indent = emblem_indent();
    }
    row.style = (TextStyle){14, colour_faded(colour, row.opacity),
                            .max_width = (int)area.width - 2 * PADDING - row.indent, .wraps = true};
    row.height = font_height(frame->font, row.style, "%s", row.text) + LINE_PADDING;
    /* One that is too long for the whole area is cut short, and can be read by opening the chat. */
    if (row.height > area.height) {
        row.style.wraps = false;
        row.height = font_height(frame->font, row.style, "%s", row.text) + LINE_PADDING;
    }
    return row;
}

/* `at` is its bottom left corner. */
static void draw_row(const FrameView *frame, const ChatRow *row, Pixel at)
{
    double width = fmin(font_width(frame->font, row->style, "%s", row->text), row->style.max_width);
    canvas_fill(frame->canvas,
                (Area){at.x, at.y - row->height, row->indent + width + 2 * PADDING, row->height},
                colour_faded(palette.panel, 0.75 * row->opacity));
    double line = font_height(frame->font, row->style, " ");
    if (row->speaker)
        draw_member_emblem(frame, row->speaker,
                           pixel_offset(at, PADDING, 2 + line / 2 - row->height), row->opacity);
    /* Large text would grow below the row. */
    at.y -= 2 + (line - font_line_height(row->style)) / 2;
    font_print(frame->font, pixel_offset(at, PADDING + row->indent, 0), row->style, "%s",
               row->text);
}

static void draw_draft(const FrameView *frame, const TextField *draft)
{
    Area box = frame->layout.draft;
    bool touch = frame->layout.viewport.touch;
    draw_panel(frame->canvas, box, 1);
    FieldStyle style = {.size = touch ? 16 : 14,
                        .colour = palette.text,
                        .focused = true,
                        .placeholder = frame->device == DEVICE_KEYBOARD ? "Enter sends, Esc cancels"
                                                                        : "Say something"};
    Area inside = {box.x + PADDING, box.y, box.width - 2 * PADDING, box.height};
    if (frame->room->community.policy & POLICY_LOGS_CHAT) {
        TextStyle tag = {12, palette.notice, .align = ALIGN_RIGHT};
        const char *words = box.width >= ROOMY_DRAFT_WIDTH ? "Chat is logged" : "Logged";
        Pixel at = {inside.x + inside.width, area_centre(box).y + font_line_height(tag) / 2};
        font_print(frame->font, at, tag, "%s", words);
        inside.width -= font_width(frame->font, tag, "%s", words) + PADDING;
    }
    text_field_draw(draft, frame->canvas, frame->font, inside, style, frame->now);
}

void draw_chat(const FrameView *frame, const ChatBox *chat)
{
    if (chat->typing)
        draw_draft(frame, &chat->draft);
    Area area = frame->layout.chat;
    size_t count = 0;
    double height = 0;
    for (; count < chat->line_count; count++) {
        double more = row_of(frame, chat, count).height;
        if (more == 0 || height + more > area.height)
            break;
        height += more;
    }
    /* The newest is lowest, and the lines keep to the nearer edge of the screen. */
    Pixel at = {area.x, area.y + (frame->layout.compact ? height : area.height)};
    for (size_t i = 0; i < count; i++) {
        ChatRow row = row_of(frame, chat, i);
        draw_row(frame, &row, at);
        at.y -= row.height;
    }
}
