#include "client/game/hud/campaign/bullet_slot.h"
#include "client/game/hud/campaign/draw.h"

#include <math.h>

enum { LEAST_PITCH = 26, POINTER_ROOM = 3 };

/* A bullet that is away is darkened, and comes back from the bottom up. Its upgrades stay
 * legible, since a held button keeps every bullet away. */
static void draw_return(const Canvas *canvas, Area slot, double readiness)
{
    if (readiness >= 1)
        return;
    double away = slot.height * (1 - fmax(readiness, 0));
    canvas_fill(canvas, slot, colour_faded(palette.outline, 0.25));
    canvas_fill(canvas, (Area){slot.x, slot.y, slot.width, away},
                colour_faded(palette.outline, 0.5));
    canvas_fill(canvas, (Area){slot.x, slot.y + fmin(away, slot.height - 1), slot.width, 1},
                palette.faint_text);
}

/* The pointer tells the next bullet apart without the help of colour. */
static void mark_next(const Canvas *canvas, Area slot)
{
    canvas_frame(canvas, (Area){slot.x - 1, slot.y - 1, slot.width + 2, slot.height + 2}, 2,
                 palette.flame);
    Pixel tip = {area_centre(slot).x, slot.y + slot.height - 1};
    for (int row = 0; row < 3; row++)
        canvas_fill(canvas, area_around(pixel_offset(tip, 0, 2 * row + 1), 4 + 4 * row, 2),
                    palette.flame);
}

/* A host can allow more bullets than fit, and then those shown start at the next. */
void draw_cylinder(const FrameView *frame, const Atlas *atlas)
{
    const Cylinder *cylinder = &frame->cylinder;
    Area area = frame->layout.cylinder;
    bool compact = frame->layout.compact;
    double padding = compact ? 3 : 6, gap = compact ? 2 : 4, room = area.width - 2 * padding + gap;
    int shown = MIN(cylinder->count, (int)(room / LEAST_PITCH));
    if (shown <= 0)
        return;
    double pitch = floor(fmin(room / shown, compact ? 34 : 52));
    area.width = shown * pitch - gap + 2 * padding;
    draw_backing(frame->canvas, area);
    int first = shown < cylinder->count ? MAX(cylinder->next, 0) : 0;
    for (int i = 0; i < shown; i++) {
        int chamber = (first + i) % cylinder->count;
        Area slot = {area.x + padding + i * pitch, area.y + padding, pitch - gap,
                     area.height - 2 * padding - POINTER_ROOM};
        draw_bullet_slot(frame->canvas, atlas, slot, cylinder->bullets[chamber].upgrades);
        draw_return(frame->canvas, slot, cylinder->bullets[chamber].readiness);
        if (chamber == cylinder->next)
            mark_next(frame->canvas, slot);
    }
}
