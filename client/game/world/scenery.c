#include "client/game/world/scenery.h"

#include "client/game/world/draw.h"

#include <stdlib.h>

struct Scenery {
    Effects effects;
};

typedef struct Pass {
    bool (*takes)(int kind);
    void (*draw)(const Frame *frame, const Effects *effects, const Sight *sight);
} Pass;

static bool is_player(int kind)
{
    return kind == ENTITY_PLAYER;
}

static bool is_pickup(int kind)
{
    return kind == ENTITY_PICKUP;
}

/* A kind from a later release still shows, so that nothing in the game is invisible. */
static bool is_unknown(int kind)
{
    return !is_player(kind) && !is_pickup(kind) && !entity_is_projectile(kind) &&
           !entity_is_enemy(kind);
}

static void draw_unknown(const Frame *frame, const Effects *effects, const Sight *sight)
{
    (void)effects;
    Area box = area_around(camera_to_canvas(frame->camera, sight->at), 16, 16);
    canvas_frame(frame->canvas, box, 3, palette.unknown);
}

/* From the ground up. */
static const Pass passes[] = {
    {entity_is_projectile, draw_projectile_ground},
    {is_pickup, draw_pickup},
    {is_unknown, draw_unknown},
    {is_player, draw_player},
    {entity_is_enemy, draw_enemy},
    {entity_is_projectile, draw_projectile},
    {is_player, draw_name_tag},
};

static void draw_pass(const Frame *frame, const Effects *effects, const Pass *pass, bool own)
{
    for (size_t i = 0; i < frame->sights.count; i++) {
        const Sight *sight = &frame->sights.items[i];
        if (sight->own == own && pass->takes(sight->kind))
            pass->draw(frame, effects, sight);
    }
}

static void draw_sights(const Frame *frame, const Effects *effects)
{
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        /* Players can share a tile, and nobody should lose themselves under a team-mate. */
        draw_pass(frame, effects, &passes[i], false);
        draw_pass(frame, effects, &passes[i], true);
    }
}

Scenery *scenery_create(const Canvas *canvas)
{
    (void)canvas;
    return allocate(1, sizeof(Scenery));
}

void scenery_destroy(Scenery *scenery)
{
    free(scenery);
}

void scenery_hear(Scenery *scenery, const Event *event, const Lobby *lobby, Micros now)
{
    (void)lobby;
    effects_hear(&scenery->effects, event, now);
}

void scenery_draw(Scenery *scenery, const Frame *frame)
{
    draw_map(frame);
    draw_sights(frame, &scenery->effects);
}
