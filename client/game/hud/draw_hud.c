#include "client/game/hud/draw.h"

#include <math.h>

enum { MARGIN = 16, BAR_HEIGHT = 52, UPPER_LINE = 28, LOWER_LINE = 46 };

static void draw_supplies(const Frame *frame)
{
    const Rules *rules = &frame->lobby->rules;
    TextStyle style = {.size = 13, .colour = palette.faint_text};
    font_print(frame->font, (Pixel){MARGIN, 25}, style, "Health");
    draw_meter(frame->canvas, (Area){MARGIN + 64, 11, 140, 12}, frame->own.health,
               rules->player_health, palette.health);
    font_print(frame->font, (Pixel){MARGIN, 45}, style, "Bullets");
    draw_meter(frame->canvas, (Area){MARGIN + 64, 31, 140, 12}, frame->own.bullets,
               rules->player_bullets, palette.bullet);
}

static void draw_round(const Frame *frame)
{
    const Round *round = &frame->lobby->round;
    Pixel upper = {CANVAS_WIDTH / 2.0, UPPER_LINE}, lower = {CANVAS_WIDTH / 2.0, LOWER_LINE};
    TextStyle large = {.size = 20, .colour = palette.text, .align = ALIGN_CENTRE};
    TextStyle small = {.size = 13, .colour = palette.faint_text, .align = ALIGN_CENTRE};
    if (round->phase == ROUND_OVER)
        font_print(frame->font, upper, large, "Round over");
    else if (round->wave == 0)
        font_print(frame->font, upper, large, "Get ready");
    else
        font_print(frame->font, upper, large, "Wave %u", round->wave);
    font_print(frame->font, lower, small, "Next %s in %.0f",
               round->phase == ROUND_OVER ? "round" : "wave",
               ceil(fmax(frame->countdown_seconds, 0)));
}

static void draw_score(const Frame *frame)
{
    const Member *self = lobby_member(frame->lobby, frame->lobby->own_number);
    TextStyle large = {.size = 20, .colour = palette.text, .align = ALIGN_RIGHT};
    TextStyle small = {.size = 13, .colour = palette.faint_text, .align = ALIGN_RIGHT};
    if (frame->own.exists && self)
        font_print(frame->font, (Pixel){CANVAS_WIDTH - MARGIN, UPPER_LINE}, large, "Score %u",
                   self->row.score);
    font_print(frame->font, (Pixel){CANVAS_WIDTH - MARGIN, LOWER_LINE}, small,
               "Tab: scores    Enter: chat");
}

static void draw_watching(const Frame *frame)
{
    TextStyle large = {.size = 18, .colour = palette.notice, .align = ALIGN_CENTRE};
    TextStyle small = {.size = 13, .colour = palette.text, .align = ALIGN_CENTRE};
    Pixel upper = {CANVAS_WIDTH / 2.0, BAR_HEIGHT + 36}, lower = pixel_offset(upper, 0, 20);
    font_print(frame->font, upper, large, "%s",
               frame->own.exists ? "You are down until the next wave" : "Spectating");
    const Member *followed = lobby_member(frame->lobby, frame->camera->followed);
    if (followed)
        font_print(frame->font, lower, small,
                   "Following %s. Click for the next player, or look around with WASD.",
                   followed->name);
    else
        font_print(frame->font, lower, small,
                   "Look around with WASD, or click to follow a player.");
}

void draw_hud(const Frame *frame)
{
    /* Thin enough to see an enemy through. */
    canvas_fill(frame->canvas, (Area){0, 0, CANVAS_WIDTH, BAR_HEIGHT},
                colour_faded(palette.panel, 0.7));
    if (frame->own.exists)
        draw_supplies(frame);
    draw_round(frame);
    draw_score(frame);
    if (frame->camera->watching && !frame->shows_scoreboard)
        draw_watching(frame);
}
