#include "client/game/world/animations.h"

#include <math.h>

static const Micros flash_time = 100 * MILLISECOND;
/* The campaign's enemies are hit many times a second, and must neither strobe nor stay white. */
static const Micros campaign_flash_gap = 250 * MILLISECOND;
/* Longer than the gap between repeated shots, so that a player who fires on the run holds still. */
static const Micros face_shot_time = 450 * MILLISECOND;

static Animation *claim(Animations *animations, uint32_t id)
{
    Animation *animation =
        &animations->by_entity[entity_index(id) % COUNT_OF(animations->by_entity)];
    if (animation->id != id)
        *animation = (Animation){.id = id};
    return animation;
}

void animations_track_shot(Animations *animations, const RenderEntity *shot, const FrameView *frame)
{
    double seconds = shot->progress / fixed_to_units(frame->room->rules.weapon_velocity);
    Micros fired_at = frame->now - (Micros)(seconds * SECOND);
    Point direction = {shot->goal.x - shot->at.x, shot->goal.y - shot->at.y - shot->height};
    LastShot *last_shot = &animations->last_shots[shot->player % LAST_SHOT_SLOTS];
    if (fired_at > last_shot->fired_at && shot->progress < 0.5)
        *last_shot = (LastShot){shot->player, direction, fired_at};
}

bool animations_track_entity(Animations *animations, const RenderEntity *entity, Micros now)
{
    Animation *animation = claim(animations, entity->id);
    bool is_new = !animation->seen;
    animation->seen = true;
    if (is_new) {
        animation->facing = (Point){1, 2};
        animation->appeared_at = now;
    }
    if (hypot(entity->velocity.x, entity->velocity.y) > 0) {
        animation->facing = entity->velocity;
        animation->moved_at = now;
    }
    const LastShot *last_shot = &animations->last_shots[entity->player % LAST_SHOT_SLOTS];
    if (entity->kind == ENTITY_PLAYER && last_shot->player == entity->player &&
        now - last_shot->fired_at < face_shot_time) {
        animation->facing = last_shot->direction;
        animation->fired_at = last_shot->fired_at;
    }
    if (animation->facing.x != 0)
        animation->faces_left = animation->facing.x < 0;
    return is_new;
}

void animations_on_event(Animations *animations, const Event *event, const RoomState *room,
                         Micros now)
{
    if (event->type != EVENT_HURT && event->type != EVENT_PHASE && event->type != EVENT_APPEAR)
        return;
    Animation *animation = claim(animations, event->id);
    if (event->type == EVENT_APPEAR)
        animation->appeared_at = now;
    else if (event->type == EVENT_PHASE)
        animation->changed_at = event->count > 0 ? now : 0;
    else if (!room->campaign.exists || now >= animation->flash_until + campaign_flash_gap)
        animation->flash_until = now + flash_time;
}
