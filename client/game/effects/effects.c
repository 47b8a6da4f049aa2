#include "client/game/effects/effects.h"

#include "client/game/effects/shot_effects.h"
#include "client/game/gfx/palette.h"
#include "client/game/sprites/upgrade_look.h"
#include "common/campaign/hazard.h"
#include "common/rules/enemy_stats.h"

void effects_init(WorldEffects *effects)
{
    *effects = (WorldEffects){0};
    particles_init(&effects->pools.air, AIR_PARTICLES);
    particles_init(&effects->pools.rings, RING_PARTICLES);
    particles_init(&effects->pools.floor, FLOOR_PARTICLES);
}

void effects_destroy(WorldEffects *effects)
{
    particles_destroy(&effects->pools.air);
    particles_destroy(&effects->pools.rings);
    particles_destroy(&effects->pools.floor);
}

static Colour colour_of(const Event *event, const RoomState *room)
{
    return entity_is_enemy(event->kind) ? palette_kind(event->kind)
                                        : palette_player(room_state_colour(room, event->player));
}

static void on_impact(EffectPools *pools, const Event *event, const RoomState *room, Micros now)
{
    /* A whole curtain lands beyond the arena's edge. */
    if (hazard_is_wide_curtain(event->kind, event->detail))
        return;
    if (event->kind == ENTITY_FIRE || event->kind == ENTITY_CURTAIN)
        add_explosion(pools, event->at, palette.fire, now);
    else
        shot_effects_on_impact(pools, event, room, now);
}

static void on_death(EffectPools *pools, const Event *event, Colour colour, Micros now)
{
    static const Burst goo = {9, 1.0, 0.5, 4, 400};
    if (event->kind == ENTITY_ENEMY + ENEMY_MITE) {
        /* They come in swarms, which full explosions would hide. */
        particles_add(&pools->air, animation(SPRITE_SMOKE, event->at, 300, now));
        add_chips(pools, goo, event->at, colour, now);
        return;
    }
    add_explosion(pools, event->at, colour, now);
    if (event->kind == ENTITY_ENEMY + ENEMY_SPLITTER)
        add_ring(pools, event->at, 1, colour, 300, now);
}

static void on_crate(EffectPools *pools, const Event *event, Micros now)
{
    add_chips(pools, splinters, event->at, palette.crate, now);
    if (event->count > 0)
        return;
    add_smoke(pools, event->at, now);
    add_chips(pools, remains, event->at, palette.crate, now);
}

static void on_wall(EffectPools *pools, Point at, Scenery scenery, Micros now)
{
    static const Burst stones = {10, 2.8, 1.4, 10, 800};
    add_chips(pools, stones, at, scenery_colour(scenery, '7'), now);
    add_smoke(pools, at, now);
    Particle rubble = animation(sprite_in_scenery(SPRITE_RUBBLE, scenery), at, 30000, now);
    rubble.pose.frame = (uint32_t)rng_next(&pools->rng);
    rubble.lingers = true;
    particles_add(&pools->floor, rubble);
    shake_start(&pools->shake, 3, now);
}

static void on_heal(EffectPools *pools, Point at, Micros now)
{
    for (int i = -1; i <= 1; i++) {
        Particle plus = animation(SPRITE_PLUS, (Point){at.x + 0.5 * i, at.y}, 700,
                                  now + (i + 2) % 3 * 90 * MILLISECOND);
        plus.travel.y = -1.2;
        particles_add(&pools->air, plus);
    }
    add_ring(pools, at, 0.9, palette.health, 450, now);
}

static void on_respawn(EffectPools *pools, const Event *event, uint32_t colour, Micros now)
{
    Particle portal = animation(SPRITE_PORTAL, event->at, 450, now);
    portal.pose.player = colour;
    particles_add(&pools->air, portal);
    add_chips(pools, glitter, event->at, palette_player(colour), now);
    if (event->count == 0)
        return;
    add_spokes(pools, animation(SPRITE_PLUS, event->at, 700, now), 8, 1.75);
    add_ring(pools, event->at, 1.75, palette.health, 700, now);
}

static void on_zone_strike(EffectPools *pools, const Event *event, Micros now)
{
    double radius = fixed_to_units(hazard_detail(event->detail).radius_grains * ZONE_RADIUS_GRAIN);
    add_ring(pools, event->at, radius, palette.fire, 350, now);
    add_spokes(pools, animation(SPRITE_SMOKE, event->at, 400, now), (int)(5 * radius), radius);
    if (radius < METEOR_LEAST_RADIUS) {
        particles_add(&pools->air, animation(SPRITE_SPARK, event->at, 160, now));
    } else if (radius <= METEOR_MOST_RADIUS) {
        add_explosion(pools, event->at, palette.fire, now);
    } else {
        add_spokes(pools, animation(SPRITE_BLAST, event->at, 380, now), 12, radius - 0.75);
        shake_start(&pools->shake, 9, now);
    }
}

static void on_upgrade(EffectPools *pools, Point at, Upgrade upgrade, Micros now)
{
    Particle icon = animation(upgrade_sprite(upgrade), at, 1400, now);
    icon.travel.y = -2;
    icon.lingers = true;
    particles_add(&pools->air, icon);
    add_ring(pools, at, 1.2, upgrade_colour(upgrade), 600, now);
    add_chips(pools, glitter, at, upgrade_colour(upgrade), now);
}

/* Other than for a boss, the screen shakes only for what happens to the player or is done by them.
 * In a death event, `player` is the killer. */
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
    EffectPools *pools = &effects->pools;
    if (entity_is_boss(event->kind)) {
        boss_effects_on_event(&effects->boss, pools, event, now);
        return;
    }
    shake_start(&pools->shake, shake_pixels(event, room->own_number), now);
    switch (event->type) {
    case EVENT_SHOT:
        shot_effects_on_leg(pools, event, now);
        break;
    case EVENT_IMPACT:
        on_impact(pools, event, room, now);
        break;
    case EVENT_PIERCE:
        add_chips(pools, sparks, event->at, upgrade_colour(UPGRADE_PIERCE), now);
        break;
    case EVENT_HURT:
        add_chips(pools, sparks, event->at, colour_of(event, room), now);
        break;
    case EVENT_DEATH:
        on_death(pools, event, colour_of(event, room), now);
        break;
    case EVENT_CRATE:
        on_crate(pools, event, now);
        break;
    case EVENT_WALL:
        on_wall(pools, event->at, room_scenery(room), now);
        break;
    case EVENT_PICKUP:
        add_chips(pools, glitter, event->at, palette.health, now);
        break;
    case EVENT_HEAL:
        /* Elsewhere only a pickup heals, which has its own glitter. */
        if (room->campaign.exists)
            on_heal(pools, event->at, now);
        break;
    case EVENT_RESPAWN:
        on_respawn(pools, event, room_state_colour(room, event->player), now);
        break;
    case EVENT_UPGRADE:
        on_upgrade(pools, event->at, (Upgrade)event->detail, now);
        break;
    case EVENT_APPEAR:
        if (event->kind == ENTITY_MARKER)
            add_ring(pools, event->at, 2.5, colour_of(event, room), 600, now);
        break;
    case EVENT_STRIKE:
        if (event->kind == ENTITY_ZONE)
            on_zone_strike(pools, event, now);
        break;
    default:
        break;
    }
}

void effects_spawn(WorldEffects *effects, const RenderEntity *enemy, Micros now)
{
    if (entity_is_boss(enemy->kind))
        return;
    if (enemy->kind == ENTITY_ENEMY + ENEMY_MITE) {
        add_chips(&effects->pools, sparks, enemy->at, palette_kind(enemy->kind), now);
        return;
    }
    Particle portal = animation(SPRITE_PORTAL, enemy->at, 350, now);
    portal.pose.flashing = true;
    particles_add(&effects->pools.air, portal);
    add_chips(&effects->pools, glitter, enemy->at, palette_kind(enemy->kind), now);
}

void effects_advance(WorldEffects *effects, bool new_arena, Micros now)
{
    boss_effects_advance(&effects->boss, &effects->pools, now);
    particles_expire(&effects->pools.floor, new_arena ? NEVER : now);
    particles_expire(&effects->pools.rings, now);
    particles_expire(&effects->pools.air, now);
}
