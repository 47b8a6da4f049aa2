/* Drawing a Scene. Each layer is one file, and draw.c stacks them. */
#pragma once

#include "client/game/palette.h"
#include "client/game/scene.h"

void draw_scene(const Scene *scene);

/* The world. */
void draw_map(const Scene *scene);
void draw_pickup(const Scene *scene, const Sight *sight);
void draw_enemy(const Scene *scene, const Sight *sight);
void draw_player(const Scene *scene, const Sight *sight);
void draw_name_tag(const Scene *scene, const Sight *sight);
void draw_projectile(const Scene *scene, const Sight *sight);
void draw_projectile_ground(const Scene *scene, const Sight *sight);

/* Over it. */
void draw_hud(const Scene *scene);
void draw_chat(const Scene *scene);
void draw_scoreboard(const Scene *scene);
void draw_connection(const Scene *scene);

/* A bar that is `value / most` full. */
void draw_meter(const Canvas *canvas, Area area, int value, int most, Colour colour);
