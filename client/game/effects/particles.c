#include "client/game/effects/particles.h"

#include "client/game/gfx/palette.h"
#include "client/game/gfx/shapes.h"

#include <math.h>

void particles_init(Particles *particles, uint32_t capacity)
{
    pool_init(
        &particles->pool,
        (PoolDesc){.item_size = sizeof(Particle), .capacity = capacity, .policy = POOL_RECYCLE});
}

void particles_destroy(Particles *particles)
{
    pool_destroy(&particles->pool);
}

void particles_add(Particles *particles, Particle particle)
{
    Particle *slot = pool_take(&particles->pool);
    *slot = particle;
}

void particles_expire(Particles *particles, Micros now)
{
    POOL_EACH (Particle, particle, &particles->pool)
        if (now >= particle->born + particle->life)
            pool_return(&particles->pool, particle);
}

/* `age` is from 0 to 1. */
static Point place_of(const Particle *particle, double age)
{
    double gone = 1 - (1 - age) * (1 - age);
    double height = particle->hop * 4 * age * (1 - age);
    return (Point){particle->from.x + particle->travel.x * gone,
                   particle->from.y + particle->travel.y * gone - height};
}

/* It spends most of its life at its full radius, which is what a player needs to learn. */
static void draw_ring(const Particle *ring, const Canvas *canvas, Pixel at, double age)
{
    double radius = ring->radius * PIXELS_PER_UNIT * (1 - 0.7 * pow(1 - age, 6));
    double thickness = ART_SCALE * ceil(fmin(1 + ring->radius / 2, 4) * (1 - age));
    shape_ring(canvas, at, radius - thickness, radius, colour_faded(ring->colour, 1 - age * age));
}

void particles_draw(const Particles *particles, const Canvas *canvas, const Atlas *atlas,
                    const Camera *camera, Micros now)
{
    POOL_EACH (const Particle, particle, &particles->pool) {
        if (now < particle->born)
            continue;
        double age = CLAMP((double)(now - particle->born) / (double)particle->life, 0, 1);
        Pixel at = camera_to_canvas(camera, place_of(particle, age));
        if (particle->radius > 0) {
            draw_ring(particle, canvas, at, age);
            continue;
        }
        if (particle->size > 0) {
            double side = ART_SCALE * ceil(particle->size * (1 - age * age) / ART_SCALE);
            canvas_fill(canvas, area_around(at, side, side), particle->colour);
            continue;
        }
        Pose pose = particle->pose;
        if (particle->lingers)
            pose.fade = age * age;
        else
            pose.frame = (uint32_t)(age * atlas_frames(atlas, particle->sprite));
        atlas_draw(atlas, particle->sprite, at, pose);
    }
}
