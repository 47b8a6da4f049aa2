#include "client/game/world/world_renderer.h"

#include "client/game/world/draw.h"
#include "common/rules/enemy_stats.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct WorldRenderer {
    Atlas *atlas;
    WorldEffects effects;
    bool shows_campaign; /* or has ever shown a part of it */
    uint32_t round, act; /* in the last frame */
    Point centre;        /* of the camera in the last frame */
    Micros drawn_at;     /* that frame's time */
    Micros steady_from;  /* when the view will have filled, after the camera last jumped */
    Point places[LAST_SHOT_SLOTS]; /* of the players, by their number, modulo the size */
    Animations animations;
};

typedef struct RenderPass {
    bool (*takes)(int kind);
    void (*draw)(const WorldView *view, const RenderEntity *entity);
} RenderPass;

static bool is_player(int kind)
{
    return kind == ENTITY_PLAYER;
}

static bool is_pickup(int kind)
{
    return kind == ENTITY_PICKUP;
}

static bool is_unknown(int kind)
{
    return sprite_of_kind(kind) == SPRITE_THING;
}

static void draw_unknown(const WorldView *view, const RenderEntity *entity)
{
    atlas_draw(view->atlas, SPRITE_THING, view_to_canvas(view, entity->at), (Pose){0});
}

static bool is_small_enemy(int kind)
{
    return entity_is_enemy(kind) && !entity_is_boss(kind);
}

static bool is_orb(int kind)
{
    return kind == ENTITY_VOLLEY;
}

static bool is_curtain(int kind)
{
    return kind == ENTITY_CURTAIN;
}

static bool is_zone(int kind)
{
    return kind == ENTITY_ZONE;
}

static bool is_marker(int kind)
{
    return kind == ENTITY_MARKER;
}

/* From the ground up. Each list ends with an empty pass. */
static const RenderPass campaign_ground_passes[] = {
    {is_player, draw_revive_reach},
    {is_zone, draw_zone_ground},
    {entity_is_boss, draw_boss_ground},
    {is_marker, draw_marker},
    {0},
};

static const RenderPass body_passes[] = {
    {is_small_enemy, draw_enemy_ground},
    {is_player, draw_player_ground},
    {entity_is_projectile, draw_projectile_ground},
    {is_pickup, draw_pickup},
    {is_unknown, draw_unknown},
    {entity_is_boss, draw_boss},
    {is_small_enemy, draw_enemy},
    {is_small_enemy, draw_enemy_health},
    {is_player, draw_player},
    {entity_is_projectile, draw_projectile},
    {0},
};

/* These go over the particles, so that nothing that a friend does can hide an attack. */
static const RenderPass campaign_top_passes[] = {
    {is_player, draw_revive_progress},
    {is_zone, draw_zone},
    {is_curtain, draw_curtain_fire},
    {is_orb, draw_orb},
    {0},
};

static void draw_pass(const WorldView *view, RenderEntities entities, const RenderPass *pass,
                      bool own)
{
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++)
        if (entity->own == own && pass->takes(entity->kind))
            pass->draw(view, entity);
}

static void draw_entities(const WorldView *view, RenderEntities entities, const RenderPass *passes)
{
    for (const RenderPass *pass = passes; pass->draw && entities.count > 0; pass++) {
        /* Players can share a tile, and nobody should lose themselves under a team-mate. */
        draw_pass(view, entities, pass, false);
        draw_pass(view, entities, pass, true);
    }
}

WorldRenderer *world_renderer_create(const Canvas *canvas)
{
    WorldRenderer *world = allocate(1, sizeof *world);
    world->atlas = atlas_create(canvas);
    effects_init(&world->effects);
    return world;
}

void world_renderer_destroy(WorldRenderer *world)
{
    if (!world)
        return;
    atlas_destroy(world->atlas);
    effects_destroy(&world->effects);
    free(world);
}

void world_renderer_forget(WorldRenderer *world)
{
    Atlas *atlas = world->atlas;
    effects_destroy(&world->effects);
    memset(world, 0, sizeof *world);
    world->atlas = atlas;
    effects_init(&world->effects);
}

void world_renderer_on_event(WorldRenderer *world, const Event *event, const RoomState *room,
                             Micros now)
{
    world->shows_campaign = world->shows_campaign || room->campaign.exists;
    Event placed = *event;
    if (event->type == EVENT_UPGRADE)
        placed.at = world->places[event->player % COUNT_OF(world->places)];
    animations_on_event(&world->animations, event, room, now);
    effects_on_event(&world->effects, &placed, room, now);
}

/* The server sends only what is near the camera. So after a join or a jump, an enemy that is seen
 * for the first time has probably not just spawned. */
static bool view_is_steady(WorldRenderer *world, const FrameView *frame)
{
    Point centre = frame->camera->centre;
    double moved = hypot(centre.x - world->centre.x, centre.y - world->centre.y);
    if (moved > 2 || frame->now - world->drawn_at > SECOND / 2)
        world->steady_from = frame->now + SECOND / 2;
    world->centre = centre;
    world->drawn_at = frame->now;
    return frame->now >= world->steady_from;
}

void world_renderer_observe(WorldRenderer *world, const FrameView *frame)
{
    bool steady = view_is_steady(world, frame);
    for (size_t i = 0; i < frame->entities.count; i++)
        if (entity_is_shot(frame->entities.items[i].kind))
            animations_track_shot(&world->animations, &frame->entities.items[i], frame);
    for (size_t i = 0; i < frame->entities.count; i++) {
        const RenderEntity *entity = &frame->entities.items[i];
        if (!is_player(entity->kind) && !entity_is_enemy(entity->kind))
            continue;
        if (is_player(entity->kind))
            world->places[entity->player % COUNT_OF(world->places)] = entity->at;
        bool is_new = animations_track_entity(&world->animations, entity, frame->now);
        if (is_new && steady && entity_is_enemy(entity->kind))
            effects_spawn(&world->effects, entity, frame->now);
    }
    uint32_t round = frame->room->round.number, act = frame->room->campaign.status.act;
    effects_advance(&world->effects, round != world->round || act != world->act, frame->now);
    world->round = round;
    world->act = act;
}

static void draw_particles(const WorldView *view, const Particles *particles)
{
    particles_draw(particles, view->canvas, view->atlas, &view->camera, view->now);
}

/* A snapshot can show a boss before the campaign's status has come. */
static bool needs_campaign_art(const FrameView *frame)
{
    for (size_t i = 0; i < frame->entities.count; i++)
        if (entity_is_boss(frame->entities.items[i].kind))
            return true;
    return frame->room->campaign.exists || room_scenery(frame->room) != SCENERY_USUAL;
}

void world_renderer_draw(WorldRenderer *world, const FrameView *frame)
{
    world_renderer_observe(world, frame);
    const EffectPools *effects = &world->effects.pools;
    world->shows_campaign = world->shows_campaign || needs_campaign_art(frame);
    if (world->shows_campaign)
        atlas_load_campaign(world->atlas);
    WorldView view = {
        .canvas = frame->world_canvas,
        .atlas = world->atlas,
        .animations = &world->animations,
        .room = frame->room,
        .rules = &frame->room->rules,
        .map = &frame->room->map,
        .scenery = room_scenery(frame->room),
        .camera = frame->preferences->shake
                      ? shake_camera(&effects->shake, frame->camera, frame->now)
                      : *frame->camera,
        .now = frame->now,
    };
    draw_outside(&view);
    draw_floor(&view);
    draw_burning_floor(&view, campaign_floor_heat(frame));
    draw_particles(&view, &effects->floor);
    draw_walls(&view);
    draw_particles(&view, &effects->rings);
    if (world->shows_campaign) {
        draw_curtains_ground(&view, frame->entities);
        draw_entities(&view, frame->entities, campaign_ground_passes);
        draw_boss_wreck(&view, &world->effects.boss.wreck);
    }
    draw_entities(&view, frame->entities, body_passes);
    draw_particles(&view, &effects->air);
    if (world->shows_campaign)
        draw_entities(&view, frame->entities, campaign_top_passes);
}
