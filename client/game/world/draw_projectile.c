#include "client/game/world/draw.h"

#include <math.h>

static double scale_of(const Stage *stage, const Sight *sight)
{
    return sight->kind == ENTITY_FIRE ? scale_for(stage->rules->fire_radius, 0.375)
                                      : scale_for(stage->rules->bullet_radius, 0.1875);
}

void draw_projectile_ground(const Stage *stage, const Sight *sight)
{
    if (sight->kind == ENTITY_FIRE) {
        double last = atlas_frames(stage->atlas, SPRITE_FIRE_MARK) - 1;
        atlas_draw(stage->atlas, SPRITE_FIRE_MARK, stage_place(stage, sight->goal),
                   (Pose){.frame = (uint32_t)lround(sight->progress * last)});
    } else if (sight->kind == ENTITY_LOB) {
        Point ground = {sight->at.x, sight->at.y + sight->height};
        atlas_draw(stage->atlas, SPRITE_SMALL_SHADOW, stage_place(stage, ground),
                   (Pose){.scale = scale_of(stage, sight)});
    }
}

/* Squares that shrink and fade. They never reach back past where the shot began. */
static void draw_trail(const Stage *stage, const Sight *sight)
{
    enum { SQUARES = 10 };
    const double trail_seconds = 0.07;
    double flown_seconds = sight->progress / fixed_to_units(stage->rules->weapon_velocity);
    for (int i = SQUARES; i > 0; i--) {
        double share = (double)i / SQUARES, ago = share * fmin(trail_seconds, flown_seconds);
        Point at = {sight->at.x - sight->velocity.x * ago, sight->at.y - sight->velocity.y * ago};
        double side = ART_SCALE * round(4 - 2.6 * share);
        canvas_fill(stage->canvas, area_around(stage_place(stage, at), side, side),
                    colour_faded(palette_player(sight->player), 1 - 0.8 * share));
    }
}

void draw_projectile(const Stage *stage, const Sight *sight)
{
    if (sight->kind == ENTITY_BOLT)
        draw_trail(stage, sight);
    atlas_draw(stage->atlas, sprite_of_kind(sight->kind), stage_place(stage, sight->at),
               (Pose){.frame = frame_at(stage->now, 12) + entity_index(sight->id),
                      .player = sight->player,
                      .scale = scale_of(stage, sight)});
}
