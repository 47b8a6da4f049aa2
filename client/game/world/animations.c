#include "client/game/world/animations.h"

#include <math.h>

static const Micros flash_time = 100 * MILLISECOND;
/* Longer than the gap between repeated shots, so that a player who fires on the run holds still. */
static const Micros aim_time = 450 * MILLISECOND;

static Animation *claim(Animations *animations, uint32_t id)
{
    Animation *actor = &animations->actors[entity_index(id) % COUNT_OF(animations->actors)];
    if (actor->id != id)
        *actor = (Animation){.id = id};
    return actor;
}

void animations_see_shot(Animations *animations, const RenderEntity *shot, const Frame *frame)
{
    double seconds = shot->progress / fixed_to_units(frame->room->rules.weapon_velocity);
    Micros fired_at = frame->now - (Micros)(seconds * SECOND);
    Point way = {shot->goal.x - shot->at.x, shot->goal.y - shot->at.y - shot->height};
    Aim *aim = &animations->aims[shot->player % ANIMATION_AIMS];
    if (fired_at > aim->fired_at && shot->progress < 0.5)
        *aim = (Aim){shot->player, way, fired_at};
}

bool animations_see_actor(Animations *animations, const RenderEntity *entity, Micros now)
{
    Animation *actor = claim(animations, entity->id);
    bool is_new = !actor->seen;
    actor->seen = true;
    if (is_new)
        actor->facing = (Point){1, 2};
    if (hypot(entity->velocity.x, entity->velocity.y) > 0) {
        actor->facing = entity->velocity;
        actor->moved_at = now;
    }
    const Aim *aim = &animations->aims[entity->player % ANIMATION_AIMS];
    if (entity->kind == ENTITY_PLAYER && aim->player == entity->player &&
        now - aim->fired_at < aim_time) {
        actor->facing = aim->way;
        actor->fired_at = aim->fired_at;
    }
    if (actor->facing.x != 0)
        actor->faces_left = actor->facing.x < 0;
    return is_new;
}

void animations_hurt(Animations *animations, uint32_t id, Micros now)
{
    claim(animations, id)->flash_until = now + flash_time;
}
