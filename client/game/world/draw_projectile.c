#include "client/game/world/draw.h"
#include "common/campaign/details.h"

#include <math.h>

static double scale_of(const WorldView *view, const RenderEntity *entity)
{
    return entity->kind == ENTITY_FIRE ? scale_for(view->rules->fire_radius, 0.375)
                                       : scale_for(view->rules->bullet_radius, 0.1875);
}

void draw_fire_mark(const WorldView *view, const RenderEntity *entity)
{
    double last = atlas_frames(view->atlas, SPRITE_FIRE_MARK) - 1;
    atlas_draw(view->atlas, SPRITE_FIRE_MARK, view_to_canvas(view, entity->goal),
               (Pose){.frame = (uint32_t)lround(entity->progress * last)});
}

void draw_projectile_ground(const WorldView *view, const RenderEntity *entity)
{
    if (entity->kind == ENTITY_FIRE) {
        draw_fire_mark(view, entity);
    } else if (shot_is_lobbed(entity->kind, entity->detail)) {
        Point ground = {entity->at.x, entity->at.y + entity->height};
        atlas_draw(view->atlas, SPRITE_SMALL_SHADOW, view_to_canvas(view, ground),
                   (Pose){.scale = scale_of(view, entity)});
    }
}

/* Squares that shrink and fade. They never reach back past where the shot began. */
static void draw_trail(const WorldView *view, const RenderEntity *entity)
{
    enum { SQUARES = 10 };
    const double trail_seconds = 0.07;
    double flown_seconds = entity->progress / fixed_to_units(view->rules->weapon_velocity);
    for (int i = SQUARES; i > 0; i--) {
        double share = (double)i / SQUARES, ago = share * fmin(trail_seconds, flown_seconds);
        Point at = {entity->at.x - entity->velocity.x * ago,
                    entity->at.y - entity->velocity.y * ago};
        double side = ART_SCALE * round(4 - 2.6 * share);
        canvas_fill(view->canvas, area_around(view_to_canvas(view, at), side, side),
                    colour_faded(palette_player(room_state_colour(view->room, entity->player)),
                                 1 - 0.8 * share));
    }
}

void draw_projectile(const WorldView *view, const RenderEntity *entity)
{
    ShotDetail detail = shot_detail(entity_is_shot(entity->kind) ? entity->detail : 0);
    if (entity_is_shot(entity->kind) && detail.leg == LEG_FIRST &&
        !shot_is_lobbed(entity->kind, entity->detail))
        draw_trail(view, entity);
    if (detail.upgrades != 0 || detail.leg != LEG_FIRST) {
        draw_upgraded_shot(view, entity);
        return;
    }
    atlas_draw(view->atlas, sprite_of_kind(entity->kind), view_to_canvas(view, entity->at),
               (Pose){.frame = frame_at(view->now, 12) + entity_index(entity->id),
                      .player = room_state_colour(view->room, entity->player),
                      .scale = scale_of(view, entity)});
}
