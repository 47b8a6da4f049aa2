#include "client/game/world/effects.h"

#include "client/game/gfx/palette.h"

#include <math.h>

/* Chips thrown in all directions. */
typedef struct Burst {
    int count;
    double reach, hop; /* at most, in units */
    double size;       /* in pixels */
    int life_ms;
} Burst;

static const Burst sparks = {5, 0.8, 0.1, 4, 260};
static const Burst remains = {16, 1.7, 0.7, 6, 600};
static const Burst splinters = {7, 1.2, 0.8, 6, 500};
static const Burst glitter = {12, 1.0, 0.9, 4, 550};

void effects_init(WorldEffects *effects)
{
    *effects = (WorldEffects){0};
    particles_init(&effects->air, AIR_PARTICLES);
    particles_init(&effects->floor, FLOOR_PARTICLES);
}

void effects_destroy(WorldEffects *effects)
{
    particles_destroy(&effects->air);
    particles_destroy(&effects->floor);
}

static Colour colour_of(const Event *event, const RoomState *room)
{
    return entity_is_enemy(event->kind) ? palette_kind(event->kind)
                                        : palette_player(room_state_colour(room, event->player));
}

static void scatter(WorldEffects *effects, Burst burst, Point at, Colour colour, Micros now)
{
    for (int i = 0; i < burst.count; i++) {
        double angle = 2 * M_PI * rng_fraction(&effects->rng);
        double force = 0.4 + 0.6 * rng_fraction(&effects->rng);
        Particle chip = {
            .from = at,
            .travel = {cos(angle) * burst.reach * force, sin(angle) * burst.reach * force},
            .hop = burst.hop * force,
            .born = now,
            .life = (Micros)(burst.life_ms * force * MILLISECOND),
            .size = burst.size,
            .colour = colour_between(colour, palette.flash, i % 3 ? 0 : 0.5),
        };
        particles_add(&effects->air, chip);
    }
}

static Particle animation(Sprite sprite, Point at, int life_ms, Micros now)
{
    return (Particle){.sprite = sprite, .from = at, .born = now, .life = life_ms * MILLISECOND};
}

static void puff(WorldEffects *effects, Point at, Micros now)
{
    for (int i = -1; i <= 1; i++) {
        Particle smoke = animation(SPRITE_SMOKE, at, 520 + 90 * i, now);
        smoke.travel = (Point){0.5 * i, -0.3 - 0.6 * rng_fraction(&effects->rng)};
        particles_add(&effects->air, smoke);
    }
}

static void explode(WorldEffects *effects, Point at, Colour colour, Micros now)
{
    Particle scorch = animation(SPRITE_SCORCH, at, 12000, now);
    scorch.pose.frame = (uint32_t)rng_next(&effects->rng);
    scorch.lingers = true;
    particles_add(&effects->floor, scorch);
    puff(effects, at, now);
    particles_add(&effects->air, animation(SPRITE_BLAST, at, 380, now));
    scatter(effects, remains, at, colour, now);
}

static void on_impact(WorldEffects *effects, const Event *event, Micros now)
{
    if (event->kind == ENTITY_FIRE) {
        explode(effects, event->at, palette.fire, now);
    } else if (event->end == END_NONE) {
        /* A miss must not look like a hit. */
        particles_add(&effects->air, animation(SPRITE_SMOKE, event->at, 200, now));
    } else {
        particles_add(&effects->air, animation(SPRITE_SPARK, event->at, 160, now));
        scatter(effects, sparks, event->at, palette.bullet, now);
    }
}

static void on_crate(WorldEffects *effects, const Event *event, Micros now)
{
    scatter(effects, splinters, event->at, palette.crate, now);
    if (event->count > 0)
        return;
    puff(effects, event->at, now);
    scatter(effects, remains, event->at, palette.crate, now);
}

static void on_respawn(WorldEffects *effects, const Event *event, uint32_t colour, Micros now)
{
    Particle portal = animation(SPRITE_PORTAL, event->at, 450, now);
    portal.pose.player = colour;
    particles_add(&effects->air, portal);
    scatter(effects, glitter, event->at, palette_player(colour), now);
}

/* The screen shakes only for what happens to the player or is done by them. In a death event,
 * `player` is the killer. */
static double shake_pixels(const Event *event, uint32_t own_number)
{
    if (event->player != own_number || own_number == 0)
        return 0;
    if (event->type == EVENT_DEATH)
        return event->kind == ENTITY_PLAYER ? 12 : 2;
    return event->type == EVENT_HURT && event->kind == ENTITY_PLAYER ? 7 : 0;
}

void effects_on_event(WorldEffects *effects, const Event *event, const RoomState *room, Micros now)
{
    shake_start(&effects->shake, shake_pixels(event, room->own_number), now);
    switch (event->type) {
    case EVENT_IMPACT:
        on_impact(effects, event, now);
        break;
    case EVENT_HURT:
        scatter(effects, sparks, event->at, colour_of(event, room), now);
        break;
    case EVENT_DEATH:
        explode(effects, event->at, colour_of(event, room), now);
        break;
    case EVENT_CRATE:
        on_crate(effects, event, now);
        break;
    case EVENT_PICKUP:
        scatter(effects, glitter, event->at, palette.health, now);
        break;
    case EVENT_RESPAWN:
        on_respawn(effects, event, room_state_colour(room, event->player), now);
        break;
    default:
        break;
    }
}

void effects_spawn(WorldEffects *effects, const RenderEntity *enemy, Micros now)
{
    Particle portal = animation(SPRITE_PORTAL, enemy->at, 350, now);
    portal.pose.flashing = true;
    particles_add(&effects->air, portal);
    scatter(effects, glitter, enemy->at, palette_kind(enemy->kind), now);
}
