#include "client/game/hud/score_popups.h"

#include "client/game/view/hud_style.h"

#include <math.h>

enum { LEAST_DRIFT = 16, DRIFT = 36 };

static const Micros popup_time = SECOND;

void score_popups_on_event(ScorePopups *popups, const Event *event, const RoomState *room,
                           Micros now)
{
    int kind = event->kind - ENTITY_ENEMY;
    if (event->type != EVENT_DEATH || event->player != room->own_number || kind < 0 ||
        kind >= ENEMY_KIND_COUNT)
        return;
    popups->items[popups->next] =
        (ScorePopup){event->at, room->rules.kinds[kind].score, now + popup_time};
    popups->next = (popups->next + 1) % SCORE_POPUP_COUNT;
}

void score_popups_draw(const ScorePopups *popups, const FrameView *frame)
{
    for (const ScorePopup *popup = popups->items; popup < popups->items + SCORE_POPUP_COUNT;
         popup++) {
        if (frame->now >= popup->ends)
            continue;
        double left = (double)(popup->ends - frame->now) / (double)popup_time;
        TextStyle style = {.size = 20,
                           .colour = colour_faded(palette.notice, fading(frame->now, popup->ends)),
                           .align = ALIGN_CENTRE,
                           .pixel = true};
        /* It drifts away from the player, whom it would otherwise hide after a close kill. */
        double away = atan2(popup->at.y - frame->own.at.y, popup->at.x - frame->own.at.x);
        double drift = LEAST_DRIFT + DRIFT * (1 - left * left);
        Pixel at =
            pixel_offset(frame_view_place(frame, popup->at), drift * cos(away), drift * sin(away));
        font_print(frame->font, pixel_offset(at, 0, font_line_height(style) / 2), style, "+%d",
                   popup->score);
    }
}
