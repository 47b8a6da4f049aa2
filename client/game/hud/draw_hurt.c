#include "client/game/hud/draw.h"

enum { BANDS = 8, BAND_WIDTH = 6 };

static const Micros hurt_time = 600 * MILLISECOND;
static const Colour blood = {230, 30, 40, 170};

/* Bands and not a smooth glow: they suit the pixel art, and leave the middle unblended, which
 * matters to the software renderer. */
void draw_hurt(const FrameView *frame, Micros hurt_at)
{
    double strength = fading(frame->now, hurt_at + hurt_time);
    Area whole = canvas_area(frame->canvas);
    for (int band = 0; strength > 0 && band < BANDS; band++) {
        double inset = band * BAND_WIDTH, share = 1 - (double)band / BANDS;
        Area area = {inset, inset, whole.width - 2 * inset, whole.height - 2 * inset};
        canvas_frame(frame->canvas, area, BAND_WIDTH,
                     colour_faded(blood, strength * share * share));
    }
}
