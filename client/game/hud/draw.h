/* These functions draw the parts of the HUD that keep no state of their own between frames. Each
 * is in a draw_*.c file, and hud.c decides their order. Each keeps to its area in the frame's
 * layout, which leaves the middle clear for the game. */
#pragma once

#include "client/game/hud/state/chat.h"
#include "client/game/hud/state/feed.h"
#include "client/game/hud/state/map_texture.h"
#include "client/game/hud/state/net_history.h"
#include "client/game/sprites/atlas.h"
#include "client/game/view/frame_view.h"
#include "client/game/view/hud_style.h"

void draw_name_tags(const FrameView *frame, const Atlas *atlas);
void draw_hurt(const FrameView *frame, Micros hurt_at);
void draw_supplies(const FrameView *frame, const Atlas *atlas);
void draw_score(const FrameView *frame);
void draw_round(const FrameView *frame);
void draw_lobby(const FrameView *frame);
void draw_wave_banner(const FrameView *frame, Micros began);
void draw_spectator(const FrameView *frame);
void draw_feed(const FrameView *frame, const Atlas *atlas, const Feed *feed);
void draw_minimap(const FrameView *frame, const MapTexture *map_texture);
void draw_chat(const FrameView *frame, const ChatBox *chat);
void draw_ballot(const FrameView *frame);
void draw_scoreboard(const FrameView *frame, const Atlas *atlas);
Area scoreboard_button_area(const FrameView *frame);
void draw_diagnostics(const FrameView *frame, const NetHistory *history);
void draw_aim_guide(const FrameView *frame, const Atlas *atlas);
void draw_touch_controls(const FrameView *frame, const Atlas *atlas);
