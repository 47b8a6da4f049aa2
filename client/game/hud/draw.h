/* These functions draw the parts of the HUD that keep no state of their own between frames. Each
 * is in a draw_*.c file, and hud.c decides their order. They stay near the edges of the screen,
 * to leave the middle clear for the game. */
#pragma once

#include "client/game/gfx/palette.h"
#include "client/game/hud/state/chat.h"
#include "client/game/hud/state/feed.h"
#include "client/game/hud/state/map_texture.h"
#include "client/game/hud/state/net_history.h"
#include "client/game/sprites/atlas.h"
#include "client/game/view/frame_view.h"

enum { HUD_MARGIN = 16 };

void draw_name_tags(const FrameView *frame, const Atlas *atlas);
void draw_hurt(const FrameView *frame, Micros hurt_at);
void draw_supplies(const FrameView *frame, const Atlas *atlas);
void draw_round(const FrameView *frame);
void draw_wave_banner(const FrameView *frame, Micros began);
void draw_spectator(const FrameView *frame);
void draw_feed(const FrameView *frame, const Atlas *atlas, const Feed *feed);
void draw_minimap(const FrameView *frame, const MapTexture *map_texture);
void draw_chat(const FrameView *frame, const ChatBox *chat);
void draw_scoreboard(const FrameView *frame, const Atlas *atlas);
void draw_diagnostics(const FrameView *frame, const NetHistory *history);

static inline void draw_panel(const Canvas *canvas, Area area, double opacity)
{
    canvas_fill(canvas, area, colour_faded(palette.panel, opacity));
    canvas_frame(canvas, area, 2, colour_faded(palette.empty, opacity));
}

/* Behind what is always up. The game shows through, as an enemy or a fire may be under it. */
static inline void draw_backing(const Canvas *canvas, Area area)
{
    draw_panel(canvas, area, 0.75);
}

/* The opacity of a thing that shows until `end`, and fades over its last half second. */
static inline double fading(Micros now, Micros end)
{
    return CLAMP(2.0 * (double)(end - now) / SECOND, 0, 1);
}

/* Rounded up, so that it says 1 until it is over. */
static inline int countdown_of(const FrameView *frame)
{
    return (int)SDL_ceil(MAX(frame->countdown_seconds, 0));
}
