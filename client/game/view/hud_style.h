/* These panels and fades are shared by the parts of the HUD, so that they look alike. */
#pragma once

#include "client/game/gfx/emblem.h"
#include "client/game/gfx/palette.h"
#include "client/game/view/frame_view.h"

static inline void draw_panel(const Canvas *canvas, Area area, double opacity)
{
    canvas_fill(canvas, area, colour_faded(palette.panel, opacity));
    canvas_frame(canvas, area, 2, colour_faded(palette.empty, opacity));
}

/* The panel behind a permanent part. It is translucent, as an enemy or a fire may be under it. */
static inline void draw_backing(const Canvas *canvas, Area area)
{
    draw_panel(canvas, area, 0.75);
}

static inline Colour member_colour(const FrameView *frame, uint32_t number)
{
    return palette_player(room_state_colour(frame->room, number));
}

/* The room to leave before a member's name for draw_member_emblem. */
static inline int emblem_indent(void)
{
    return palette.colour_blind ? 2 * EMBLEM_DOTS : 0;
}

/* `left` is the middle of that room's left edge. */
static inline void draw_member_emblem(const FrameView *frame, uint32_t number, Pixel left,
                                      double opacity)
{
    const double side = 1.5 * EMBLEM_DOTS;
    if (palette.colour_blind)
        emblem_draw_player(frame->canvas, pixel_offset(left, side / 2, 0), side,
                           room_state_colour(frame->room, number), opacity);
}

/* The opacity of a thing that shows until `end`, and fades over its last half second. */
static inline double fading(Micros now, Micros end)
{
    return CLAMP(2.0 * (double)(end - now) / SECOND, 0, 1);
}

/* The countdown in whole seconds. It is rounded up, so that it says 1 until it is over. */
static inline int countdown_of(const FrameView *frame)
{
    return (int)SDL_ceil(MAX(frame->countdown_seconds, 0));
}
