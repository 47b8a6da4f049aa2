#include "client/game/hud/draw.h"

enum { BANDS = 8, BAND_WIDTH = 6 };

static const Micros hurt_time = 600 * MILLISECOND, steady_time = 2 * SECOND;
static const Colour blood = {230, 30, 40, 170};

/* A thin border, which stays so long that a run of blows cannot make it blink. */
static void draw_steady_border(const FrameView *frame, Micros hurt_at)
{
    double strength = fading(frame->now, hurt_at + steady_time);
    if (strength > 0)
        canvas_frame(frame->canvas, canvas_area(frame->canvas), BAND_WIDTH / 2.0,
                     colour_faded(palette.notice, strength));
}

/* Bands and not a smooth glow: they suit the pixel art, and leave the middle unblended, which
 * matters to the software renderer. */
void draw_hurt(const FrameView *frame, Micros hurt_at)
{
    if (frame->canvas->steady) {
        draw_steady_border(frame, hurt_at);
        return;
    }
    /* Red on the dark floor is next to invisible with protanopia. */
    Colour colour = palette.colour_blind ? colour_faded(palette.dodger, 0.6) : blood;
    double strength = fading(frame->now, hurt_at + hurt_time);
    Area whole = canvas_area(frame->canvas);
    for (int band = 0; strength > 0 && band < BANDS; band++) {
        double inset = band * BAND_WIDTH, share = 1 - (double)band / BANDS;
        Area area = {inset, inset, whole.width - 2 * inset, whole.height - 2 * inset};
        canvas_frame(frame->canvas, area, BAND_WIDTH,
                     colour_faded(colour, strength * share * share));
    }
}
