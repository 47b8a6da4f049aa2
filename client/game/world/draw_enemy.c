#include "client/game/gfx/meter.h"
#include "client/game/world/draw.h"
#include "common/campaign/details.h"
#include "common/rules/enemy_stats.h"

/* The side of the box that a kind's art is drawn to fill, as a percentage of the usual. */
static int art_percent(int entity_kind)
{
    switch (entity_kind - ENTITY_ENEMY) {
    case ENEMY_SPLITTER:
        return 115;
    case ENEMY_MITE:
        return 65;
    case ENEMY_SMASHER:
    case ENEMY_SPINNER:
    case ENEMY_BOMBER:
        return 260;
    case ENEMY_OVERLORD:
        return 330;
    default:
        return 100;
    }
}

double enemy_scale(const WorldView *view, int entity_kind)
{
    return scale_for(enemy_size(view->rules, entity_kind), 0.875 * art_percent(entity_kind) / 100);
}

/* The scale of what goes with any enemy, such as a shadow. */
static double scale_of(const WorldView *view, const RenderEntity *entity)
{
    return scale_for(enemy_size(view->rules, entity->kind), 0.875);
}

/* A body is always drawn where it can be hit, so only its shadow shows that it is flying. */
void draw_enemy_ground(const WorldView *view, const RenderEntity *entity)
{
    double scale = scale_of(view, entity),
           drop = enemy_movement(entity->kind) == ENEMY_FLIES ? 13 : 8;
    Pixel at = view_to_canvas(view, entity->at);
    atlas_draw(view->atlas, SPRITE_SHADOW, pixel_offset(at, 0, drop * scale),
               (Pose){.scale = scale});
}

void draw_enemy(const WorldView *view, const RenderEntity *entity)
{
    const Animation *animation = animation_of(view->animations, entity->id);
    EnemyDetail detail = enemy_detail(entity->detail);
    Pixel at = view_to_canvas(view, entity->at);
    double scale = enemy_scale(view, entity->kind), body = 7 * scale_of(view, entity);
    /* The index keeps a crowd from marching in step. */
    atlas_draw(
        view->atlas, sprite_of_kind(entity->kind), at,
        (Pose){.frame = frame_at(view->now, detail.frozen ? 3 : 9) + entity_index(entity->id),
               .mirrored = animation->faces_left,
               .flashing = view->now < animation->flash_until,
               .scale = scale,
               .wash = colour_faded(palette.frost, detail.frozen ? 0.62 : 0)});
    if (detail.frozen)
        atlas_draw(view->atlas, SPRITE_ICE, pixel_offset(at, 0, body - 2 * scale),
                   (Pose){.scale = scale});
    if (detail.elite)
        atlas_draw(view->atlas, SPRITE_CROWN, pixel_offset(at, 0, -body - 3 * scale),
                   (Pose){.frame = frame_at(view->now, 3), .scale = scale});
    if (entity->kind == ENTITY_ENEMY + ENEMY_SHIELDER)
        atlas_draw(view->atlas, SPRITE_GUARD, at, (Pose){.frame = detail.facing, .scale = scale});
}

void draw_enemy_health(const WorldView *view, const RenderEntity *entity)
{
    int full =
        enemy_shown_health(view->rules, entity->kind, enemy_full_health(view->rules, entity->kind));
    if (entity->health >= full)
        return;
    double height = (enemy_detail(entity->detail).elite ? 16 : 11) * scale_of(view, entity);
    Pixel above = pixel_offset(view_to_canvas(view, entity->at), 0, -height);
    draw_meter(view->canvas, area_around(above, 24, 4), entity->health, full, palette.patroller);
}
