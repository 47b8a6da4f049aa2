/* Particles are short-lived cosmetic squares and sprites. They come from a fixed pool that
 * recycles its oldest member, so a busy moment never allocates. A particle's position is
 * computed from its age, so it needs no update step. */
#pragma once

#include "client/game/sprites/atlas.h"
#include "client/game/view/camera.h"
#include "common/base/pool.h"

/* A square chip if it has a size, and a ring if it has a radius. Otherwise a sprite, which plays
 * once over its life. One that is born in the future waits unseen. */
typedef struct Particle {
    Point from, travel; /* it slows to a stop at from + travel */
    double hop;         /* how high it is thrown, in units */
    Micros born, life;
    double size;   /* in pixels */
    double radius; /* in units */
    Colour colour;
    Sprite sprite;
    Pose pose;
    bool lingers; /* the sprite keeps its frame, and fades */
} Particle;

typedef struct Particles {
    Pool pool;
} Particles;

void particles_init(Particles *particles, uint32_t capacity);
void particles_destroy(Particles *particles);

void particles_add(Particles *particles, Particle particle);
void particles_expire(Particles *particles, Micros now);
void particles_draw(const Particles *particles, const Canvas *canvas, const Atlas *atlas,
                    const Camera *camera, Micros now);
