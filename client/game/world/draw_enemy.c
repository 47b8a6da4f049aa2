#include "client/game/gfx/meter.h"
#include "client/game/world/draw.h"
#include "common/rules/enemy_stats.h"

static double scale_of(const WorldView *view, const RenderEntity *entity)
{
    return scale_for(enemy_size(view->rules, entity->kind), 0.875);
}

/* A body is always drawn where it can be hit, so only its shadow shows that it is flying. */
void draw_enemy_ground(const WorldView *view, const RenderEntity *entity)
{
    double scale = scale_of(view, entity),
           drop = enemy_movement(entity->kind) == ENEMY_FLIES ? 13 : 8;
    atlas_draw(view->atlas, SPRITE_SHADOW,
               pixel_offset(view_to_canvas(view, entity->at), 0, drop * scale),
               (Pose){.scale = scale});
}

void draw_enemy(const WorldView *view, const RenderEntity *entity)
{
    const Animation *animation = animation_of(view->animations, entity->id);
    /* The index keeps a crowd from marching in step. */
    atlas_draw(view->atlas, sprite_of_kind(entity->kind), view_to_canvas(view, entity->at),
               (Pose){.frame = frame_at(view->now, 9) + entity_index(entity->id),
                      .mirrored = animation->faces_left,
                      .flashing = view->now < animation->flash_until,
                      .scale = scale_of(view, entity)});
}

void draw_enemy_health(const WorldView *view, const RenderEntity *entity)
{
    int full =
        enemy_shown_health(view->rules, entity->kind, enemy_full_health(view->rules, entity->kind));
    if (entity->health >= full)
        return;
    Pixel above = pixel_offset(view_to_canvas(view, entity->at), 0, -11 * scale_of(view, entity));
    draw_meter(view->canvas, area_around(above, 24, 4), entity->health, full, palette.patroller);
}
