#include "client/game/hud/draw.h"

#include <math.h>
#include <stdio.h>

enum { TIMER_WIDTH = 150, PADDING = 14 };

/* The banner is brief, because it hides fire that is falling on the player. */
static const Micros banner_time = 1400 * MILLISECOND;

static void draw_timer(const FrameView *frame, int32_t ticks, Area bar)
{
    double share = CLAMP(frame->countdown_seconds * TICK_HZ / MAX(ticks, 1), 0, 1);
    canvas_fill(frame->canvas, (Area){bar.x - 2, bar.y - 2, bar.width + 4, bar.height + 4},
                palette.outline);
    canvas_fill(frame->canvas, bar, palette.empty);
    bar.width *= share;
    canvas_fill(frame->canvas, bar, countdown_of(frame) <= 2 ? palette.fire : palette.notice);
}

void draw_round(const FrameView *frame)
{
    const Round *round = &frame->room->round;
    const Rules *rules = &frame->room->rules;
    bool over = round->phase == ROUND_OVER;
    char title[32] = "ROUND OVER";
    int32_t ticks = rules->scoreboard_ticks;
    if (!over) {
        snprintf(title, sizeof title, round->wave ? "WAVE %u" : "GET READY", round->wave);
        ticks = round->wave ? rules->wave_ticks : rules->first_wave_ticks;
    }
    bool compact = frame->layout.compact;
    TextStyle large = {compact ? 20 : 30, palette.text, ALIGN_CENTRE, .pixel = true};
    TextStyle small = {compact ? 12 : 13, palette.text, .align = ALIGN_CENTRE};
    Area area = frame->layout.round;
    if (!compact) {
        double width = fmax(font_width(frame->font, large, "%s", title), TIMER_WIDTH) + 2 * PADDING;
        area = area_around(area_centre(area), width, area.height);
    }
    draw_backing(frame->canvas, area);
    Pixel at = {area_centre(area).x, area.y + (compact ? 28 : 38)};
    font_print(frame->font, at, large, "%s", compact && over ? "OVER" : title);
    draw_timer(frame, ticks,
               area_around(pixel_offset(at, 0, 4), fmin(TIMER_WIDTH, area.width - 2 * PADDING), 4));
    at.y = area.y + area.height - (compact ? 4 : 6);
    if (compact)
        font_print(frame->font, at, small, "Next in %d s", countdown_of(frame));
    else
        font_print(frame->font, at, small, "Next %s in %d s", over ? "round" : "wave",
                   countdown_of(frame));
}

void draw_wave_banner(const FrameView *frame, Micros began)
{
    double opacity = fading(frame->now, began + banner_time);
    if (opacity == 0)
        return;
    /* It drops into place, and its wings spread. */
    double arriving = 1 - MIN((double)(frame->now - began) / (200 * MILLISECOND), 1);
    Colour colour = colour_faded(palette.notice, opacity);
    TextStyle style = {.size = 40, .colour = colour, .align = ALIGN_CENTRE, .pixel = true};
    Pixel at = {frame->layout.viewport.width / 2,
                frame->layout.banner_y - 30 * arriving * arriving};
    uint32_t wave = frame->room->round.wave;
    font_print(frame->font, at, style, "WAVE %u", wave);
    double gap = font_width(frame->font, style, "WAVE %u", wave) / 2 + 16;
    for (int feather = 0; feather < 3; feather++) {
        double length = (56 - 16 * feather) * (1 - arriving), y = at.y - 36 + 8 * feather;
        canvas_fill(frame->canvas, (Area){at.x - gap - 4 - length, y, length, 4}, colour);
        canvas_fill(frame->canvas, (Area){at.x + gap, y, length, 4}, colour);
    }
}
