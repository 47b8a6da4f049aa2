#include "client/game/world/cast.h"

#include <math.h>

static const Micros flash_time = 100 * MILLISECOND;
/* Longer than the gap between repeated shots, so that a player who fires on the run holds still. */
static const Micros aim_time = 450 * MILLISECOND;

static Actor *claim(Cast *cast, uint32_t id)
{
    Actor *actor = &cast->actors[entity_index(id) % COUNT_OF(cast->actors)];
    if (actor->id != id)
        *actor = (Actor){.id = id};
    return actor;
}

void cast_see_shot(Cast *cast, const Sight *shot, const Frame *frame)
{
    double seconds = shot->progress / fixed_to_units(frame->lobby->rules.weapon_velocity);
    Micros fired_at = frame->now - (Micros)(seconds * SECOND);
    Point way = {shot->goal.x - shot->at.x, shot->goal.y - shot->at.y - shot->height};
    Aim *aim = &cast->aims[shot->player % CAST_AIMS];
    if (fired_at > aim->fired_at && shot->progress < 0.5)
        *aim = (Aim){shot->player, way, fired_at};
}

bool cast_see_actor(Cast *cast, const Sight *sight, Micros now)
{
    Actor *actor = claim(cast, sight->id);
    bool is_new = !actor->seen;
    actor->seen = true;
    if (is_new)
        actor->facing = (Point){1, 2};
    if (hypot(sight->velocity.x, sight->velocity.y) > 0) {
        actor->facing = sight->velocity;
        actor->moved_at = now;
    }
    const Aim *aim = &cast->aims[sight->player % CAST_AIMS];
    if (sight->kind == ENTITY_PLAYER && aim->player == sight->player &&
        now - aim->fired_at < aim_time) {
        actor->facing = aim->way;
        actor->fired_at = aim->fired_at;
    }
    if (actor->facing.x != 0)
        actor->faces_left = actor->facing.x < 0;
    return is_new;
}

void cast_hurt(Cast *cast, uint32_t id, Micros now)
{
    claim(cast, id)->flash_until = now + flash_time;
}
