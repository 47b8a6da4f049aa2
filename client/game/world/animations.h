/* Keeps the animation state of each player and enemy between frames. A RenderEntity gives only
 * the current velocity, but a character that stops should still face the way it last moved or
 * fired. */
#pragma once

#include "client/game/view/frame_view.h"

typedef struct Animation {
    uint32_t id;
    bool seen, faces_left;
    Point facing; /* the way it last moved or fired, of any length */
    Micros appeared_at, moved_at, fired_at, flash_until;
    Micros changed_at; /* when a boss began its phase */
} Animation;

/* The newest shot of one player. */
typedef struct LastShot {
    uint32_t player;
    Point direction;
    Micros fired_at;
} LastShot;

enum { LAST_SHOT_SLOTS = 256 };

/* All zero is empty. The struct is large, but only the pages that are touched become resident. */
typedef struct Animations {
    Animation by_entity[ENTITY_MAX_COUNT + 1]; /* by the index in their id */
    LastShot last_shots[LAST_SHOT_SLOTS];      /* by the player's number, modulo the size */
} Animations;

/* Call it for each shot in a frame, before animations_track_entity. */
void animations_track_shot(Animations *animations, const RenderEntity *shot,
                           const FrameView *frame);

/* Call it for each player and enemy in a frame. Returns true the first time that it sees one. */
bool animations_track_entity(Animations *animations, const RenderEntity *entity, Micros now);

void animations_on_event(Animations *animations, const Event *event, const RoomState *room,
                         Micros now);

static inline const Animation *animation_of(const Animations *animations, uint32_t id)
{
    return &animations->by_entity[entity_index(id) % COUNT_OF(animations->by_entity)];
}
