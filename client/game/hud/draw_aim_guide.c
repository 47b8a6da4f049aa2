/* A thumb has no cursor, so this shows the path of the shot that it is aiming and where that ends.
 */
#include "client/game/hud/draw.h"
#include "common/rules/flight.h"

#include <math.h>

enum { DOT_SPACING = 16 };

static void draw_dot(const Canvas *canvas, Pixel at, Colour colour)
{
    canvas_fill(canvas, area_around(at, 6, 6), colour_faded(palette.outline, 0.7));
    canvas_fill(canvas, area_around(at, 4, 4), colour);
}

void draw_aim_guide(const FrameView *frame, const Atlas *atlas)
{
    const TouchView *touch = &frame->touch;
    if (!touch->aiming || frame->camera->watching)
        return;
    const Rules *rules = &frame->room->rules;
    Point from = frame->own.at;
    Point aim = {from.x + touch->aim_offset.x, from.y + touch->aim_offset.y};
    Motion flight =
        flight_of_shot(rules, touch->weapon, point_to_wire(from), point_to_wire(aim), 0);
    int kind = weapon_info(touch->weapon)->entity_kind;

    Pixel end = frame_view_place(frame, from), last_dot = end;
    bool blocked = false;
    for (Tick tick = 1; tick <= flight.ticks && !blocked; tick++) {
        Sweep sweep = flight_sweep(rules, kind, &flight, tick);
        Tile tile;
        blocked =
            sweep_map(sweep, &frame->room->map, flight_hits(rules, kind), &tile) != SWEEP_MISS;
        if (hypot(end.x - last_dot.x, end.y - last_dot.y) >= DOT_SPACING) {
            draw_dot(frame->canvas, end, palette.flame);
            last_dot = end;
        }
        end = frame_view_place(frame, point_of(motion_at(&flight, tick)));
    }
    /* The faint mark is where the shot would have gone, so the thumb can still judge its reach. */
    if (blocked)
        atlas_draw(atlas, SPRITE_CROSSHAIR, frame_view_place(frame, aim), (Pose){.fade = 0.65});
    canvas_disc(frame->canvas, end, 18, colour_faded(palette.fire, 0.25), palette.fire);
    atlas_draw(atlas, SPRITE_CROSSHAIR, end, (Pose){0});
}
