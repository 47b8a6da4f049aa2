#include "client/game/gfx/emblem.h"
#include "client/game/world/draw.h"

#include <math.h>

static const Micros recoil_time = 90 * MILLISECOND;
/* The walk animation goes on for this long, so that it does not stop between two steps. */
static const Micros stride_time = 60 * MILLISECOND;

static double scale_of(const WorldView *view)
{
    return scale_for(view->rules->player_size, 0.625);
}

void draw_player_ground(const WorldView *view, const RenderEntity *entity)
{
    Pose pose = {.frame = frame_at(view->now, 8),
                 .player = room_state_colour(view->room, entity->player),
                 .scale = scale_of(view)};
    Pixel feet = pixel_offset(view_to_canvas(view, entity->at), 0, 6 * pose.scale);
    atlas_draw(view->atlas, SPRITE_SHADOW, feet, pose);
    if (entity->own)
        atlas_draw(view->atlas, SPRITE_OWN_RING, feet, pose);
}

/* In eighths of a turn, from 0 for up to 4 for down. Left is right, mirrored. */
static uint32_t bearing_of(const Animation *animation)
{
    return (uint32_t)lround(atan2(fabs(animation->facing.x), -animation->facing.y) / M_PI_4);
}

static void draw_gun(const WorldView *view, const Animation *animation, Pixel body, Pose pose)
{
    Micros since = view->now - animation->fired_at;
    bool recoiling = animation->fired_at != 0 && since < recoil_time;
    pose.frame = bearing_of(animation);
    double x = sin(pose.frame * M_PI_4) * (pose.mirrored ? -1 : 1), y = -cos(pose.frame * M_PI_4);
    /* Held to one side when it points up or down, where the body would hide it. */
    double aside = pose.frame % 4 ? 0 : pose.mirrored ? -6 : 6;
    Pixel hand = pixel_offset(body, aside * pose.scale, 3 * pose.scale);
    double reach = (recoiling ? 4 : 6) * pose.scale, tip = reach + 7 * pose.scale;
    atlas_draw(view->atlas, SPRITE_GUN, pixel_offset(hand, round(x * reach), round(y * reach / 2)),
               pose);
    if (!recoiling)
        return;
    pose.frame = since > recoil_time / 2;
    atlas_draw(view->atlas, SPRITE_MUZZLE, pixel_offset(hand, x * tip, y * (tip - reach / 2)),
               pose);
}

static void draw_standing(const WorldView *view, const Animation *animation, Pixel at, Pose pose)
{
    static const Sprite bodies[] = {SPRITE_PLAYER_BACK, SPRITE_PLAYER_BACK, SPRITE_PLAYER_SIDE,
                                    SPRITE_PLAYER_FRONT, SPRITE_PLAYER_FRONT};
    Sprite body = bodies[bearing_of(animation)];
    if (view->now - animation->moved_at < stride_time)
        pose.frame = frame_at(view->now, 14);
    if (body == SPRITE_PLAYER_BACK)
        draw_gun(view, animation, at, pose);
    atlas_draw(view->atlas, body, at, pose);
    if (body != SPRITE_PLAYER_BACK)
        draw_gun(view, animation, at, pose);
}

void draw_player(const WorldView *view, const RenderEntity *entity)
{
    const Animation *animation = animation_of(view->animations, entity->id);
    double scale = scale_of(view);
    Pixel at = pixel_offset(view_to_canvas(view, entity->at), 0, -scale);
    Pose pose = {.player = room_state_colour(view->room, entity->player),
                 .mirrored = animation->faces_left,
                 .flashing = view->now < animation->flash_until,
                 .scale = scale,
                 .fade = entity->away ? 0.55 : 0};
    if (entity->health == 0)
        atlas_draw(view->atlas, SPRITE_PLAYER_DOWN, pixel_offset(at, 0, 4 * scale), pose);
    else
        draw_standing(view, animation, at, pose);
    if (palette.colour_blind)
        emblem_draw_player(view->canvas, pixel_offset(at, 0, 4 * scale),
                           EMBLEM_DOTS * scale / ART_SCALE, pose.player, 1 - pose.fade);

    if (entity->away)
        atlas_draw(view->atlas, SPRITE_SLEEP, pixel_offset(at, 11 * scale, -4 * scale),
                   (Pose){.frame = frame_at(view->now, 2)});
    else if (entity->safe && entity->health > 0)
        atlas_draw(view->atlas, SPRITE_SHIELD, at,
                   (Pose){.frame = frame_at(view->now, 12), .scale = scale});
}
