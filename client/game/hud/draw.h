/* The parts of the HUD that keep nothing from frame to frame, one to a file, and what all parts
 * share. They stay near the edges: the middle of the screen is for the game. */
#pragma once

#include "client/game/gfx/frame.h"
#include "client/game/gfx/palette.h"
#include "client/game/hud/chat.h"
#include "client/game/hud/feed.h"
#include "client/game/hud/map_picture.h"
#include "client/game/hud/net_history.h"
#include "client/game/world/atlas.h"

enum { HUD_MARGIN = 16 };

void draw_name_tags(const Frame *frame, const Atlas *atlas);
void draw_hurt(const Frame *frame, Micros hurt_at);
void draw_supplies(const Frame *frame, const Atlas *atlas);
void draw_round(const Frame *frame);
void draw_wave_banner(const Frame *frame, Micros began);
void draw_watching(const Frame *frame);
void draw_feed(const Frame *frame, const Atlas *atlas, const Feed *feed);
void draw_minimap(const Frame *frame, const MapPicture *picture);
void draw_chat(const Frame *frame, const Chat *chat);
void draw_scoreboard(const Frame *frame, const Atlas *atlas);
void draw_diagnostics(const Frame *frame, const NetHistory *history);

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
static inline int countdown_of(const Frame *frame)
{
    return (int)SDL_ceil(MAX(frame->countdown_seconds, 0));
}
