/* Short-lived things that are only for show. They come from a pool that recycles, so a busy moment
 * cuts the oldest short and never allocates. Where one is follows from its age alone. */
#pragma once

#include "client/game/gfx/camera.h"
#include "client/game/world/atlas.h"
#include "common/base/pool.h"

/* A square chip if it has a size. Otherwise a sprite, which plays once over its life. */
typedef struct Particle {
    Point from, travel; /* it slows to a stop at from + travel */
    double hop;         /* how high it is thrown, in units */
    Micros born, life;
    double size; /* in pixels */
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
