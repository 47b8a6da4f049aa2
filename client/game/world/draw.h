/* Drawing a Frame. Each layer is one file, and draw.c stacks them. */
#pragma once

#include "client/game/frame.h"
#include "client/game/meter.h"
#include "client/game/palette.h"
#include "client/game/world/effects.h"

void draw_map(const Frame *frame);
void draw_pickup(const Frame *frame, const Effects *effects, const Sight *sight);
void draw_enemy(const Frame *frame, const Effects *effects, const Sight *sight);
void draw_player(const Frame *frame, const Effects *effects, const Sight *sight);
void draw_name_tag(const Frame *frame, const Effects *effects, const Sight *sight);
void draw_projectile(const Frame *frame, const Effects *effects, const Sight *sight);
void draw_projectile_ground(const Frame *frame, const Effects *effects, const Sight *sight);
