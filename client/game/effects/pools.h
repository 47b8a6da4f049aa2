/* The state that all effects share, and the pieces that they are made of. */
#pragma once

#include "client/core/session/room_state.h"
#include "client/game/effects/particles.h"
#include "client/game/effects/shake.h"
#include "common/base/rng.h"

enum { AIR_PARTICLES = 768, FLOOR_PARTICLES = 96, RING_PARTICLES = 32 };

/* Each layer has its own pool, so that sparks do not recycle the slow marks. */
typedef struct EffectPools {
    Particles air;   /* over all but the enemies' attacks */
    Particles rings; /* over the walls, and under whatever moves */
    Particles floor; /* under everything */
    Shake shake;
    Rng rng;
} EffectPools;

/* Chips thrown in all directions. */
typedef struct Burst {
    int count;
    double reach, hop; /* at most, in units */
    double size;       /* in pixels */
    int life_ms;
} Burst;

extern const Burst sparks, remains, splinters, glitter;

/* The scenery of the arena that the room is in now. */
Scenery room_scenery(const RoomState *room);

/* A sprite that plays once. */
Particle animation(Sprite sprite, Point at, int life_ms, Micros now);

void add_chips(EffectPools *pools, Burst burst, Point at, Colour colour, Micros now);
void add_smoke(EffectPools *pools, Point at, Micros now);
void add_scorch(EffectPools *pools, Point at, Micros now);
void add_explosion(EffectPools *pools, Point at, Colour colour, Micros now);

/* A ring that spreads to `radius`, in units, and fades there. */
void add_ring(EffectPools *pools, Point at, double radius, Colour colour, int life_ms, Micros now);

/* Copies of a particle that travel up to `reach` units outward, all round. */
void add_spokes(EffectPools *pools, Particle particle, int count, double reach);

/* A random point within `radius` of another. */
Point point_near(EffectPools *pools, Point centre, double radius);
