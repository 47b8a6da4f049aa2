#include "client/game/effects/pools.h"

#include "client/game/gfx/palette.h"

#include <math.h>

const Burst sparks = {5, 0.8, 0.1, 4, 260};
const Burst remains = {16, 1.7, 0.7, 6, 600};
const Burst splinters = {7, 1.2, 0.8, 6, 500};
const Burst glitter = {12, 1.0, 0.9, 4, 550};

Scenery room_scenery(const RoomState *room)
{
    if (room->caption.look != LOOK_OF_GAME)
        return scenery_of_look(room->caption.look);
    return room->campaign.exists ? scenery_of_act(room->campaign.status.act) : SCENERY_USUAL;
}

Particle animation(Sprite sprite, Point at, int life_ms, Micros now)
{
    return (Particle){.sprite = sprite, .from = at, .born = now, .life = life_ms * MILLISECOND};
}

void add_chips(EffectPools *pools, Burst burst, Point at, Colour colour, Micros now)
{
    for (int i = 0; i < burst.count; i++) {
        double angle = 2 * M_PI * rng_fraction(&pools->rng);
        double force = 0.4 + 0.6 * rng_fraction(&pools->rng);
        Particle chip = {
            .from = at,
            .travel = {cos(angle) * burst.reach * force, sin(angle) * burst.reach * force},
            .hop = burst.hop * force,
            .born = now,
            .life = (Micros)(burst.life_ms * force * MILLISECOND),
            .size = burst.size,
            .colour = colour_between(colour, palette.flash, i % 3 ? 0 : 0.5),
        };
        particles_add(&pools->air, chip);
    }
}

void add_smoke(EffectPools *pools, Point at, Micros now)
{
    for (int i = -1; i <= 1; i++) {
        Particle smoke = animation(SPRITE_SMOKE, at, 520 + 90 * i, now);
        smoke.travel = (Point){0.5 * i, -0.3 - 0.6 * rng_fraction(&pools->rng)};
        particles_add(&pools->air, smoke);
    }
}

void add_scorch(EffectPools *pools, Point at, Micros now)
{
    Particle scorch = animation(SPRITE_SCORCH, at, 12000, now);
    scorch.pose.frame = (uint32_t)rng_next(&pools->rng);
    scorch.lingers = true;
    particles_add(&pools->floor, scorch);
}

void add_explosion(EffectPools *pools, Point at, Colour colour, Micros now)
{
    add_scorch(pools, at, now);
    add_smoke(pools, at, now);
    particles_add(&pools->air, animation(SPRITE_BLAST, at, 380, now));
    add_chips(pools, remains, at, colour, now);
}

void add_ring(EffectPools *pools, Point at, double radius, Colour colour, int life_ms, Micros now)
{
    particles_add(&pools->rings, (Particle){.from = at,
                                            .born = now,
                                            .life = life_ms * MILLISECOND,
                                            .radius = radius,
                                            .colour = colour});
}

void add_spokes(EffectPools *pools, Particle particle, int count, double reach)
{
    Micros life = particle.life;
    for (int i = 0; i < count; i++) {
        double angle = 2 * M_PI * (i + rng_fraction(&pools->rng)) / count;
        double force = 0.65 + 0.35 * rng_fraction(&pools->rng);
        particle.travel = (Point){reach * force * cos(angle), reach * force * sin(angle)};
        particle.life = (Micros)((double)life * force);
        particles_add(&pools->air, particle);
    }
}

Point point_near(EffectPools *pools, Point centre, double radius)
{
    double angle = 2 * M_PI * rng_fraction(&pools->rng);
    double distance = radius * sqrt(rng_fraction(&pools->rng));
    return (Point){centre.x + distance * cos(angle), centre.y + distance * sin(angle)};
}
