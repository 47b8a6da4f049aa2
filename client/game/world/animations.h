/* What the drawing remembers of each player and enemy from frame to frame. A Sight says only where
 * a thing is going, but one that stops should still face the way it went. */
#pragma once

#include "client/game/gfx/frame.h"

typedef struct Animation {
    uint32_t id;
    bool seen, faces_left;
    Point facing; /* the way it last moved or fired, of any length */
    Micros moved_at, fired_at, flash_until;
} Animation;

/* The newest shot of one player. */
typedef struct Aim {
    uint32_t player;
    Point way;
    Micros fired_at;
} Aim;

enum { ANIMATION_AIMS = 256 };

/* All zero is nobody. It is large, but the system lends only the pages that are touched. */
typedef struct Animations {
    Animation actors[ENTITY_MAX_COUNT + 1]; /* by the index in their id */
    Aim aims[ANIMATION_AIMS];               /* by the player's number, going round */
} Animations;

/* For each shot in a frame, before the actors. */
void animations_see_shot(Animations *animations, const RenderEntity *shot, const Frame *frame);

/* For each player and enemy in a frame. Gives true the first time. */
bool animations_see_actor(Animations *animations, const RenderEntity *entity, Micros now);

void animations_hurt(Animations *animations, uint32_t id, Micros now);

static inline const Animation *animation_of(const Animations *animations, uint32_t id)
{
    return &animations->actors[entity_index(id) % COUNT_OF(animations->actors)];
}
