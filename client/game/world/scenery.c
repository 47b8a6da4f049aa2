#include "client/game/world/scenery.h"

#include "client/game/world/draw.h"
#include "client/game/world/effects.h"

#include <math.h>
#include <stdlib.h>

struct Scenery {
    Atlas *atlas;
    Effects effects;
    uint32_t round;     /* in the last frame */
    Point centre;       /* of the camera in the last frame */
    Micros drawn_at;    /* that frame's time */
    Micros steady_from; /* when the view will have filled, after the camera last jumped */
    Cast cast;
};

typedef struct Pass {
    bool (*takes)(int kind);
    void (*draw)(const Stage *stage, const Sight *sight);
} Pass;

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

static void draw_unknown(const Stage *stage, const Sight *sight)
{
    atlas_draw(stage->atlas, SPRITE_THING, stage_place(stage, sight->at), (Pose){0});
}

/* From the ground up. */
static const Pass passes[] = {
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

static void draw_pass(const Stage *stage, Sights sights, const Pass *pass, bool own)
{
    for (const Sight *sight = sights.items; sight < sights.items + sights.count; sight++)
        if (sight->own == own && pass->takes(sight->kind))
            pass->draw(stage, sight);
}

static void draw_sights(const Stage *stage, Sights sights)
{
    for (size_t i = 0; i < COUNT_OF(passes) && sights.count > 0; i++) {
        /* Players can share a tile, and nobody should lose themselves under a team-mate. */
        draw_pass(stage, sights, &passes[i], false);
        draw_pass(stage, sights, &passes[i], true);
    }
}

Scenery *scenery_create(const Canvas *canvas)
{
    Scenery *scenery = allocate(1, sizeof *scenery);
    scenery->atlas = atlas_create(canvas);
    effects_init(&scenery->effects);
    return scenery;
}

void scenery_destroy(Scenery *scenery)
{
    if (!scenery)
        return;
    atlas_destroy(scenery->atlas);
    effects_destroy(&scenery->effects);
    free(scenery);
}

void scenery_hear(Scenery *scenery, const Event *event, const Lobby *lobby, Micros now)
{
    if (event->type == EVENT_HURT)
        cast_hurt(&scenery->cast, event->id, now);
    effects_hear(&scenery->effects, event, lobby->own_number, now);
}

/* The server sends only what is near the camera. So after a join or a jump, an enemy that is seen
 * for the first time has probably not just spawned. */
static bool view_is_steady(Scenery *scenery, const Frame *frame)
{
    Point centre = frame->camera->centre;
    double moved = hypot(centre.x - scenery->centre.x, centre.y - scenery->centre.y);
    if (moved > 2 || frame->now - scenery->drawn_at > SECOND / 2)
        scenery->steady_from = frame->now + SECOND / 2;
    scenery->centre = centre;
    scenery->drawn_at = frame->now;
    return frame->now >= scenery->steady_from;
}

static void watch(Scenery *scenery, const Frame *frame)
{
    bool steady = view_is_steady(scenery, frame);
    for (size_t i = 0; i < frame->sights.count; i++)
        if (entity_is_shot(frame->sights.items[i].kind))
            cast_see_shot(&scenery->cast, &frame->sights.items[i], frame);
    for (size_t i = 0; i < frame->sights.count; i++) {
        const Sight *sight = &frame->sights.items[i];
        if (!is_player(sight->kind) && !entity_is_enemy(sight->kind))
            continue;
        bool is_new = cast_see_actor(&scenery->cast, sight, frame->now);
        if (is_new && steady && entity_is_enemy(sight->kind))
            effects_spawn(&scenery->effects, sight, frame->now);
    }
    /* A new round has a new floor, with no scorches on it. */
    bool new_round = frame->lobby->round.number != scenery->round;
    scenery->round = frame->lobby->round.number;
    particles_expire(&scenery->effects.floor, new_round ? NEVER : frame->now);
    particles_expire(&scenery->effects.air, frame->now);
}

void scenery_draw(Scenery *scenery, const Frame *frame)
{
    watch(scenery, frame);
    const Effects *effects = &scenery->effects;
    Stage stage = {
        .canvas = frame->canvas,
        .atlas = scenery->atlas,
        .cast = &scenery->cast,
        .rules = &frame->lobby->rules,
        .map = &frame->lobby->map,
        .camera = frame->shakes ? shake_camera(&effects->shake, frame->camera, frame->now)
                                : *frame->camera,
        .now = frame->now,
    };
    draw_outside(&stage);
    draw_floor(&stage);
    particles_draw(&effects->floor, stage.canvas, stage.atlas, &stage.camera, stage.now);
    draw_walls(&stage);
    draw_sights(&stage, frame->sights);
    particles_draw(&effects->air, stage.canvas, stage.atlas, &stage.camera, stage.now);
}
