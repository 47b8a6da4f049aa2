/* What the drawing remembers of each player and enemy from frame to frame. A Sight says only where
 * a thing is going, but one that stops should still face the way it went. */
#pragma once

#include "client/game/frame.h"

typedef struct Actor {
    uint32_t id;
    bool seen, faces_left;
    Point facing; /* the way it last moved or fired, of any length */
    Micros moved_at, fired_at, flash_until;
} Actor;

/* The newest shot of one player. */
typedef struct Aim {
    uint32_t player;
    Point way;
    Micros fired_at;
} Aim;

enum { CAST_AIMS = 256 };

/* All zero is nobody. It is large, but the system lends only the pages that are touched. */
typedef struct Cast {
    Actor actors[ENTITY_MAX_COUNT + 1]; /* by the index in their id */
    Aim aims[CAST_AIMS];                /* by the player's number, going round */
} Cast;

/* For each shot in a frame, before the actors. */
void cast_see_shot(Cast *cast, const Sight *shot, const Frame *frame);

/* For each player and enemy in a frame. Gives true the first time. */
bool cast_see_actor(Cast *cast, const Sight *sight, Micros now);

void cast_hurt(Cast *cast, uint32_t id, Micros now);

static inline const Actor *cast_actor(const Cast *cast, uint32_t id)
{
    return &cast->actors[entity_index(id) % COUNT_OF(cast->actors)];
}
