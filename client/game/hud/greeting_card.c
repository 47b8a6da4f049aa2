#include "client/game/hud/greeting_card.h"

#include "client/game/text/paragraphs.h"
#include "client/game/view/hud_style.h"

enum { SIDE_PADDING = 8, PADDING = 4, BAR_HEIGHT = 2 };

static const Micros page_time = 4 * SECOND, byte_time = 70 * MILLISECOND;
static const Micros longest_frame = 250 * MILLISECOND;

bool greeting_card_draw(GreetingCard *card, const FrameView *frame)
{
    const CommunityNews *news = community_state_news(&frame->room->community);
    if (card->greeting != news->greetings)
        *card = (GreetingCard){.greeting = news->greetings};
    if (!news->greeting[card->read])
        return false;
    Area area = frame->layout.notice;
    TextPage page = paragraphs_fit(frame->font, (TextStyle){.size = 14, .colour = palette.text},
                                   news->greeting + card->read, area.width - 2 * SIDE_PADDING,
                                   area.height - 2 * PADDING - BAR_HEIGHT);
    double height = page.height + 2 * PADDING + BAR_HEIGHT;
    area = (Area){area.x, area.y + area.height - height, area.width, height};
    draw_panel(frame->canvas, area, 0.85);
    paragraphs_draw(frame->font, &page, (Pixel){area.x + SIDE_PADDING, area.y + PADDING});

    Micros needed = page_time + (page.end - page.start) * byte_time;
    double left = MAX(1 - (double)card->shown_for / (double)needed, 0);
    canvas_fill(frame->canvas,
                (Area){area.x, area.y + height - BAR_HEIGHT, area.width * left, BAR_HEIGHT},
                palette.notice);
    if (!frame->is_behind_menu)
        card->shown_for += MIN(frame->now - card->last_drawn, longest_frame);
    card->last_drawn = frame->now;
    if (card->shown_for >= needed) {
        card->read = (size_t)(page.end - news->greeting);
        card->shown_for = 0;
    }
    return true;
}
