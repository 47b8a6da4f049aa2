/* These functions draw the campaign's parts of the HUD. hud.c decides their order. */
#pragma once

#include "client/game/hud/campaign/announcements.h"
#include "client/game/sprites/atlas.h"
#include "client/game/view/hud_style.h"

void draw_cylinder(const FrameView *frame, const Atlas *atlas);

/* The act, the wave and what is left of it. */
void draw_progress(const FrameView *frame);

/* It takes the place of the progress. */
void draw_boss_bar(const FrameView *frame, const Atlas *atlas, const RenderEntity *boss);

/* To friends who are off the screen or down, and to a boss or a marker that is off it. */
void draw_arrows(const FrameView *frame, const Atlas *atlas);

void draw_campaign_banner(const FrameView *frame, const Announcements *announcements);

/* One line about a spent life, a new upgrade, the burning floor or who is still choosing. */
void draw_campaign_alert(const FrameView *frame, const Announcements *announcements);

/* The two lines of the notice that tell a downed player how they can come back. */
void draw_revival(const FrameView *frame, Pixel at, TextStyle style);
