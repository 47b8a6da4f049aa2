/* These functions draw the layers of the world. Each kind of thing has its own draw_*.c file,
 * and world_renderer.c calls them in order from the ground up. */
#pragma once

#include "client/game/gfx/palette.h"
#include "client/game/sprites/atlas.h"
#include "client/game/world/animations.h"

typedef struct WorldView {
    const Canvas *canvas;
    const Atlas *atlas;
    const Animations *animations;
    const RoomState *room;
    const Rules *rules;
    const Map *map;
    Camera camera; /* shaken */
    Micros now;
} WorldView;

void draw_outside(const WorldView *view);
void draw_floor(const WorldView *view);
void draw_walls(const WorldView *view);

/* A *_ground function draws what an entity puts on the floor, such as its shadow. */
void draw_pickup(const WorldView *view, const RenderEntity *entity);
void draw_enemy_ground(const WorldView *view, const RenderEntity *entity);
void draw_enemy(const WorldView *view, const RenderEntity *entity);
void draw_enemy_health(const WorldView *view, const RenderEntity *entity);
void draw_player_ground(const WorldView *view, const RenderEntity *entity);
void draw_player(const WorldView *view, const RenderEntity *entity);
void draw_projectile_ground(const WorldView *view, const RenderEntity *entity);
void draw_projectile(const WorldView *view, const RenderEntity *entity);

static inline Pixel view_to_canvas(const WorldView *view, Point at)
{
    return camera_to_canvas(&view->camera, at);
}

/* The art is sized for the default rules. A sprite is scaled with its rule for size, so that
 * what the player sees is what can be hit. */
static inline double scale_for(Fixed size, double usual_units)
{
    return ART_SCALE * fixed_to_units(size) / usual_units;
}
