#include "client/game/meter.h"
#include "client/game/world/draw.h"

static double scale_of(const Stage *stage)
{
    return scale_for(stage->rules->enemy_size, 0.875);
}

/* A body is always drawn where it can be hit, so it is the shadow that says it is in the air. */
static bool flies(int kind)
{
    return kind == ENTITY_ENEMY + ENEMY_PATROLLER || kind == ENTITY_ENEMY + ENEMY_DODGER;
}

void draw_enemy_ground(const Stage *stage, const Sight *sight)
{
    double scale = scale_of(stage), drop = flies(sight->kind) ? 13 : 8;
    atlas_draw(stage->atlas, SPRITE_SHADOW,
               pixel_offset(stage_place(stage, sight->at), 0, drop * scale),
               (Pose){.scale = scale});
}

void draw_enemy(const Stage *stage, const Sight *sight)
{
    const Actor *actor = cast_actor(stage->cast, sight->id);
    /* The index keeps a crowd from marching in step. */
    atlas_draw(stage->atlas, sprite_of_kind(sight->kind), stage_place(stage, sight->at),
               (Pose){.frame = frame_at(stage->now, 9) + entity_index(sight->id),
                      .mirrored = actor->faces_left,
                      .flashing = stage->now < actor->flash_until,
                      .scale = scale_of(stage)});
}

void draw_enemy_health(const Stage *stage, const Sight *sight)
{
    if (sight->health >= stage->rules->enemy_health)
        return;
    Pixel above = pixel_offset(stage_place(stage, sight->at), 0, -11 * scale_of(stage));
    draw_meter(stage->canvas, area_around(above, 24, 4), sight->health, stage->rules->enemy_health,
               palette.patroller);
}
