/* These functions draw the layers of the world. Each kind of thing has its own draw_*.c file,
 * and world_renderer.c calls them in order from the ground up. */
#pragma once

#include "client/game/effects/effects.h"
#include "client/game/gfx/palette.h"
#include "client/game/sprites/atlas.h"
#include "client/game/view/campaign_view.h"
#include "client/game/world/animations.h"

typedef struct WorldView {
    const Canvas *canvas;
    const Atlas *atlas;
    const Animations *animations;
    const RoomState *room;
    const Rules *rules;
    const Map *map;
    Scenery scenery;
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
void draw_fire_mark(const WorldView *view, const RenderEntity *entity);

/* The campaign's. */
void draw_burning_floor(const WorldView *view, FloorHeat heat);
void draw_boss_ground(const WorldView *view, const RenderEntity *boss);
void draw_boss(const WorldView *view, const RenderEntity *boss);
void draw_boss_wreck(const WorldView *view, const BossWreck *wreck);
void draw_orb(const WorldView *view, const RenderEntity *orb);
void draw_zone_ground(const WorldView *view, const RenderEntity *zone);
void draw_zone(const WorldView *view, const RenderEntity *zone);
void draw_curtains_ground(const WorldView *view, RenderEntities entities);
void draw_curtain_fire(const WorldView *view, const RenderEntity *fire);
void draw_marker(const WorldView *view, const RenderEntity *marker);
void draw_revive_reach(const WorldView *view, const RenderEntity *player);
void draw_revive_progress(const WorldView *view, const RenderEntity *player);
void draw_upgraded_shot(const WorldView *view, const RenderEntity *shot);

/* The scale at which an enemy's art covers the box that can be hit. */
double enemy_scale(const WorldView *view, int entity_kind);

static inline double view_seconds(const WorldView *view)
{
    return (double)view->now / SECOND;
}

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
