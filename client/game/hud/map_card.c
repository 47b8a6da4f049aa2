#include "client/game/hud/map_card.h"

#include "client/game/view/hud_style.h"

#include <math.h>
#include <string.h>

enum { PADDING = 16, TITLE_HEIGHT = 38, AUTHOR_HEIGHT = 20, LEAST_WIDTH = 200 };

static const Micros card_time = 4 * SECOND, longest_frame = 250 * MILLISECOND;

static void draw_caption(const FrameView *frame, const MapCaption *caption, double opacity)
{
    Area notice = frame->layout.notice;
    int most_width = (int)notice.width - 2 * PADDING;
    TextStyle title = {20, colour_faded(palette.notice, opacity), ALIGN_CENTRE,
                       .max_width = most_width};
    TextStyle author = {14, colour_faded(palette.text, opacity), ALIGN_CENTRE,
                        .max_width = most_width};
    double width = fmax(font_width(frame->font, title, "%s", caption->title),
                        font_width(frame->font, author, "by %s", caption->author));
    width = fmin(fmax(width + 2 * PADDING, LEAST_WIDTH), notice.width);
    double height = TITLE_HEIGHT + (caption->author[0] ? AUTHOR_HEIGHT : 0);
    Pixel top = {area_centre(notice).x, notice.y + notice.height - height};
    draw_panel(frame->canvas, (Area){top.x - width / 2, top.y, width, height}, 0.85 * opacity);
    font_print(frame->font, pixel_offset(top, 0, TITLE_HEIGHT - 7), title, "%s", caption->title);
    if (caption->author[0])
        font_print(frame->font, pixel_offset(top, 0, height - 8), author, "by %s", caption->author);
}

bool map_card_draw(MapCard *card, const FrameView *frame)
{
    const MapCaption *caption = &frame->room->caption;
    if (strcmp(card->caption.title, caption->title) != 0 ||
        strcmp(card->caption.author, caption->author) != 0)
        *card = (MapCard){*caption, .last_drawn = frame->now};
    if (!caption->title[0] || card->shown_for >= card_time)
        return false;
    draw_caption(frame, caption, fading(card->shown_for, card_time));
    if (!frame->is_behind_menu)
        card->shown_for += MIN(frame->now - card->last_drawn, longest_frame);
    card->last_drawn = frame->now;
    return true;
}
