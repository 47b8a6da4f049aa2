/* Drawing the world. Each layer is one file, and scenery.c stacks them. */
#pragma once

#include "client/game/palette.h"
#include "client/game/world/atlas.h"
#include "client/game/world/cast.h"

typedef struct Stage {
    const Canvas *canvas;
    const Atlas *atlas;
    const Cast *cast;
    const Rules *rules;
    const Map *map;
    Camera camera; /* shaken */
    Micros now;
} Stage;

void draw_outside(const Stage *stage);
void draw_floor(const Stage *stage);
void draw_walls(const Stage *stage);

/* A thing's ground is what it puts on the floor, such as its shadow. */
void draw_pickup(const Stage *stage, const Sight *sight);
void draw_enemy_ground(const Stage *stage, const Sight *sight);
void draw_enemy(const Stage *stage, const Sight *sight);
void draw_enemy_health(const Stage *stage, const Sight *sight);
void draw_player_ground(const Stage *stage, const Sight *sight);
void draw_player(const Stage *stage, const Sight *sight);
void draw_projectile_ground(const Stage *stage, const Sight *sight);
void draw_projectile(const Stage *stage, const Sight *sight);

static inline Pixel stage_place(const Stage *stage, Point at)
{
    return camera_to_canvas(&stage->camera, at);
}

/* Sprites are drawn for the default rules. One grows with its rule, so that what can be hit is
 * what is seen. */
static inline double scale_for(Fixed size, double usual_units)
{
    return ART_SCALE * fixed_to_units(size) / usual_units;
}
