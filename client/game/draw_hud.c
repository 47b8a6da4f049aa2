#include "client/game/draw.h"

#include <math.h>

enum { MARGIN = 16, BAR_HEIGHT = 52, UPPER_LINE = 28, LOWER_LINE = 46 };

static void draw_supplies(const Scene *scene)
{
    const Rules *rules = &scene->lobby->rules;
    TextStyle style = {.size = 13, .colour = palette.faint_text};
    font_print(scene->font, (Pixel){MARGIN, 25}, style, "Health");
    draw_meter(scene->canvas, (Area){MARGIN + 64, 11, 140, 12}, scene->own.health,
               rules->player_health, palette.health);
    font_print(scene->font, (Pixel){MARGIN, 45}, style, "Bullets");
    draw_meter(scene->canvas, (Area){MARGIN + 64, 31, 140, 12}, scene->own.bullets,
               rules->player_bullets, palette.bullet);
}

static void draw_round(const Scene *scene)
{
    const Round *round = &scene->lobby->round;
    Pixel upper = {CANVAS_WIDTH / 2.0, UPPER_LINE}, lower = {CANVAS_WIDTH / 2.0, LOWER_LINE};
    TextStyle large = {.size = 20, .colour = palette.text, .align = ALIGN_CENTRE};
    TextStyle small = {.size = 13, .colour = palette.faint_text, .align = ALIGN_CENTRE};
    if (round->phase == ROUND_OVER)
        font_print(scene->font, upper, large, "Round over");
    else if (round->wave == 0)
        font_print(scene->font, upper, large, "Get ready");
    else
        font_print(scene->font, upper, large, "Wave %u", round->wave);
    font_print(scene->font, lower, small, "Next %s in %.0f",
               round->phase == ROUND_OVER ? "round" : "wave",
               ceil(fmax(scene->countdown_seconds, 0)));
}

static void draw_score(const Scene *scene)
{
    const Member *self = lobby_member(scene->lobby, scene->lobby->own_number);
    TextStyle large = {.size = 20, .colour = palette.text, .align = ALIGN_RIGHT};
    TextStyle small = {.size = 13, .colour = palette.faint_text, .align = ALIGN_RIGHT};
    if (scene->own.exists && self)
        font_print(scene->font, (Pixel){CANVAS_WIDTH - MARGIN, UPPER_LINE}, large, "Score %u",
                   self->row.score);
    font_print(scene->font, (Pixel){CANVAS_WIDTH - MARGIN, LOWER_LINE}, small,
               "Tab: scores    Enter: chat");
}

static void draw_watching(const Scene *scene)
{
    TextStyle large = {.size = 18, .colour = palette.notice, .align = ALIGN_CENTRE};
    TextStyle small = {.size = 13, .colour = palette.text, .align = ALIGN_CENTRE};
    Pixel upper = {CANVAS_WIDTH / 2.0, BAR_HEIGHT + 36}, lower = pixel_offset(upper, 0, 20);
    font_print(scene->font, upper, large, "%s",
               scene->own.exists ? "You are down until the next wave" : "Spectating");
    const Member *followed = lobby_member(scene->lobby, scene->camera->followed);
    if (followed)
        font_print(scene->font, lower, small,
                   "Following %s. Click for the next player, or look around with WASD.",
                   followed->name);
    else
        font_print(scene->font, lower, small,
                   "Look around with WASD, or click to follow a player.");
}

void draw_hud(const Scene *scene)
{
    /* Thin enough to see an enemy through. */
    canvas_fill(scene->canvas, (Area){0, 0, CANVAS_WIDTH, BAR_HEIGHT},
                colour_faded(palette.panel, 0.7));
    if (scene->own.exists)
        draw_supplies(scene);
    draw_round(scene);
    draw_score(scene);
    if (scene->camera->watching && !scene->shows_scoreboard)
        draw_watching(scene);
}
