/* Drawing a Frame. Each layer is one file, and draw.c stacks them. */
#pragma once

#include "client/game/frame.h"
#include "client/game/palette.h"

void draw_frame(const Frame *frame);

/* The world. */
void draw_map(const Frame *frame);
void draw_pickup(const Frame *frame, const Sight *sight);
void draw_enemy(const Frame *frame, const Sight *sight);
void draw_player(const Frame *frame, const Sight *sight);
void draw_name_tag(const Frame *frame, const Sight *sight);
void draw_projectile(const Frame *frame, const Sight *sight);
void draw_projectile_ground(const Frame *frame, const Sight *sight);

/* Over it. */
void draw_hud(const Frame *frame);
void draw_chat(const Frame *frame);
void draw_scoreboard(const Frame *frame);
void draw_connection(const Frame *frame);

/* A bar that is `value / most` full. */
void draw_meter(const Canvas *canvas, Area area, int value, int most, Colour colour);
