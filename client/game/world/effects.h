/* What lingers on the screen after an event in the world: particles, marks on the floor and a
 * shake. Effects are only for show, and nothing in the game depends on them. */
#pragma once

#include "client/game/world/particles.h"
#include "client/game/world/shake.h"
#include "common/base/rng.h"

enum { AIR_PARTICLES = 768, FLOOR_PARTICLES = 96 };

typedef struct Effects {
    Particles air;   /* over everything */
    Particles floor; /* under everything; apart, so that sparks do not recycle the slow marks */
    Shake shake;
    Rng rng;
} Effects;

void effects_init(Effects *effects);
void effects_destroy(Effects *effects);

void effects_on_event(Effects *effects, const Event *event, uint32_t own_number, Micros now);

/* An enemy has come into the world. No event says so. */
void effects_spawn(Effects *effects, const RenderEntity *enemy, Micros now);
