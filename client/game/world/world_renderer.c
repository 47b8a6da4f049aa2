#include "client/game/world/world_renderer.h"

#include "client/game/world/draw.h"
#include "client/game/world/effects.h"

#include <math.h>
#include <stdlib.h>

struct WorldRenderer {
    Atlas *atlas;
    WorldEffects effects;
    uint32_t round;     /* in the last frame */
    Point centre;       /* of the camera in the last frame */
    Micros drawn_at;    /* that frame's time */
    Micros steady_from; /* when the view will have filled, after the camera last jumped */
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

/* From the ground up. */
static const RenderPass passes[] = {
    {entity_is_enemy, draw_enemy_ground},
    {is_player, draw_player_ground},
    {entity_is_projectile, draw_projectile_ground},
    {is_pickup, draw_pickup},
    {is_unknown, draw_unknown},
    {entity_is_enemy, draw_enemy},
    {entity_is_enemy, draw_enemy_health},
    {is_player, draw_player},
    {entity_is_projectile, draw_projectile},
};

static void draw_pass(const WorldView *view, RenderEntities entities, const RenderPass *pass,
                      bool own)
{
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++)
        if (entity->own == own && pass->takes(entity->kind))
            pass->draw(view, entity);
}

static void draw_entities(const WorldView *view, RenderEntities entities)
{
    for (size_t i = 0; i < COUNT_OF(passes) && entities.count > 0; i++) {
        /* Players can share a tile, and nobody should lose themselves under a team-mate. */
        draw_pass(view, entities, &passes[i], false);
        draw_pass(view, entities, &passes[i], true);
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

void world_renderer_on_event(WorldRenderer *world, const Event *event, const RoomState *room,
                             Micros now)
{
    if (event->type == EVENT_HURT)
        animations_hurt(&world->animations, event->id, now);
    effects_on_event(&world->effects, event, room, now);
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

static void track_entities(WorldRenderer *world, const FrameView *frame)
{
    bool steady = view_is_steady(world, frame);
    for (size_t i = 0; i < frame->entities.count; i++)
        if (entity_is_shot(frame->entities.items[i].kind))
            animations_track_shot(&world->animations, &frame->entities.items[i], frame);
    for (size_t i = 0; i < frame->entities.count; i++) {
        const RenderEntity *entity = &frame->entities.items[i];
        if (!is_player(entity->kind) && !entity_is_enemy(entity->kind))
            continue;
        bool is_new = animations_track_entity(&world->animations, entity, frame->now);
        if (is_new && steady && entity_is_enemy(entity->kind))
            effects_spawn(&world->effects, entity, frame->now);
    }
    /* A new round has a new floor, with no scorches on it. */
    bool new_round = frame->room->round.number != world->round;
    world->round = frame->room->round.number;
    particles_expire(&world->effects.floor, new_round ? NEVER : frame->now);
    particles_expire(&world->effects.air, frame->now);
}

void world_renderer_draw(WorldRenderer *world, const FrameView *frame)
{
    track_entities(world, frame);
    const WorldEffects *effects = &world->effects;
    WorldView view = {
        .canvas = frame->world_canvas,
        .atlas = world->atlas,
        .animations = &world->animations,
        .room = frame->room,
        .rules = &frame->room->rules,
        .map = &frame->room->map,
        .camera = frame->preferences->shake
                      ? shake_camera(&effects->shake, frame->camera, frame->now)
                      : *frame->camera,
        .now = frame->now,
    };
    draw_outside(&view);
    draw_floor(&view);
    particles_draw(&effects->floor, view.canvas, view.atlas, &view.camera, view.now);
    draw_walls(&view);
    draw_entities(&view, frame->entities);
    particles_draw(&effects->air, view.canvas, view.atlas, &view.camera, view.now);
}
