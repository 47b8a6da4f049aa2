#include "server/sim/combat/hazards.h"

#include "common/campaign/angle.h"
#include "common/rules/enemy_stats.h"

enum { VOLLEY_RANGE = 24 * FIXED_ONE, STAND_IN_HEIGHT = 6 * FIXED_ONE, RIM_STAND_INS = 8 };

static void add_stand_in(World *world, const Hazard *hazard, Motion motion)
{
    EntityState state = {.kind = ENTITY_FIRE, .detail = 1, .motion = motion};
    StandIn *stand_in = entities_spawn(&world->entities, &world->stand_ins, state);
    if (stand_in)
        stand_in->hazard = pool_handle(hazard);
}

/* A zone is shown as fire that lands as it strikes: one in the middle, and more round a wide one.
 */
static void add_zone_stand_ins(World *world, const Hazard *hazard)
{
    const EntityState *state = &hazard->entity->state;
    Fixed rim = hazard_part_radius(&world->rules, state) - FIXED_HALF;
    for (int32_t i = 0; i <= (rim > FIXED_ONE ? RIM_STAND_INS : 0); i++) {
        Vec2 offset = vec2_rotate((Vec2){i > 0 ? rim : 0, 0}, i * ANGLE_TURN / RIM_STAND_INS);
        Vec2 to = vec2_add(state->motion.from, offset);
        add_stand_in(world, hazard,
                     motion_line((Vec2){to.x, to.y - STAND_IN_HEIGHT}, to, world->tick,
                                 hazard_detail(state->detail).warning_ticks));
    }
}

static void add(World *world, const Enemy *owner, EntityState state, HazardDetail detail)
{
    detail.count = CLAMP(detail.count, 1, HAZARD_MAX_PARTS);
    detail.warning_ticks = CLAMP(detail.warning_ticks, 1, HAZARD_MAX_WARNING_TICKS);
    state.motion.start = tick_add(world->tick, detail.warning_ticks);
    state.detail = hazard_detail_pack(detail);
    Hazard *hazard = entities_spawn(&world->entities, &world->hazards, state);
    if (!hazard)
        return;
    int kind = owner->actor.entity->state.kind;
    hazard->owner = pool_handle(owner);
    hazard->by_kind = state.kind == ENTITY_CURTAIN && !entity_is_boss(kind) ? ENTITY_FIRE : kind;
    if (!world->shows_stand_ins)
        return;
    if (state.kind == ENTITY_ZONE)
        add_zone_stand_ins(world, hazard);
    else
        for (int32_t i = 0; i < detail.count; i++)
            add_stand_in(world, hazard, hazard_part(&state, i));
}

void hazard_volley(World *world, const Enemy *owner, VolleyDesc desc)
{
    int32_t spacing = desc.spacing ? desc.spacing : ANGLE_TURN / desc.count;
    Vec2 from = actor_at(&owner->actor, world->tick);
    Vec2 path =
        vec2_rotate(vec2_with_length(desc.toward, VOLLEY_RANGE), -(desc.count - 1) / 2 * spacing);
    add(world, owner,
        (EntityState){.kind = ENTITY_VOLLEY,
                      .motion = motion_at_speed(from, vec2_add(from, path), 0, desc.speed)},
        (HazardDetail){desc.count, desc.warning_ticks, {spacing}});
}

void hazard_curtain(World *world, const Enemy *owner, CurtainDesc desc)
{
    Vec2 to = {desc.from.x, desc.from.y + desc.fall};
    add(world, owner,
        (EntityState){.kind = ENTITY_CURTAIN,
                      .motion = motion_at_speed(desc.from, to, 0, desc.speed)},
        (HazardDetail){desc.count, desc.warning_ticks, {desc.run}});
}

void hazard_zone(World *world, const Enemy *owner, Vec2 centre, Fixed radius, int32_t warning_ticks)
{
    add(world, owner,
        (EntityState){.kind = ENTITY_ZONE, .motion = motion_line(centre, centre, 0, ZONE_TICKS)},
        (HazardDetail){1, warning_ticks, {radius / ZONE_RADIUS_GRAIN}});
}

static void retire(World *world, Hazard *hazard, EntityEnd end)
{
    entities_retire(&world->entities, hazard->entity, end, world->tick);
    pool_return(&world->hazards, hazard);
}

static void expire_stand_ins(World *world)
{
    POOL_EACH (StandIn, stand_in, &world->stand_ins) {
        bool arrived = tick_reached(world->tick, motion_end(&stand_in->entity->state.motion));
        if (!arrived && pool_get(&world->hazards, stand_in->hazard))
            continue;
        entities_retire(&world->entities, stand_in->entity, arrived ? END_NONE : END_VANISHED,
                        world->tick);
        pool_return(&world->stand_ins, stand_in);
    }
}

/* A hazard is kept after it is over, until it is over on every player's screen too. */
void hazards_expire(World *world)
{
    POOL_EACH (Hazard, hazard, &world->hazards) {
        const EntityState *state = &hazard->entity->state;
        if (ticks_since(world->tick, motion_end(&state->motion)) >=
            world->rules.campaign.harm_rewind_ticks)
            retire(world, hazard, END_NONE);
        else if (state->kind == ENTITY_ZONE && !tick_reached(world->tick, state->motion.start) &&
                 !pool_get(&world->enemies, hazard->owner))
            retire(world, hazard, END_VANISHED);
    }
    expire_stand_ins(world);
}

void hazards_clear(World *world)
{
    POOL_EACH (Hazard, hazard, &world->hazards)
        retire(world, hazard, END_VANISHED);
    expire_stand_ins(world);
}
