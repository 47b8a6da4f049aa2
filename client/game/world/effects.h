/* Turns game events into visual effects: particles, marks on the floor and screen shake. They
 * are purely cosmetic, and nothing in the game depends on them. */
#pragma once

#include "client/core/session/room_state.h"
#include "client/game/world/particles.h"
#include "client/game/world/shake.h"
#include "common/base/rng.h"

enum { AIR_PARTICLES = 768, FLOOR_PARTICLES = 96 };

typedef struct WorldEffects {
    Particles air;   /* over everything */
    Particles floor; /* under everything; apart, so that sparks do not recycle the slow marks */
    Shake shake;
    Rng rng;
} WorldEffects;

void effects_init(WorldEffects *effects);
void effects_destroy(WorldEffects *effects);

void effects_on_event(WorldEffects *effects, const Event *event, const RoomState *room, Micros now);

/* Shows an enemy's arrival. The caller has to detect that, because there is no event for it. */
void effects_spawn(WorldEffects *effects, const RenderEntity *enemy, Micros now);
