#include "server/sim/combat/bullets.h"

#include "common/rules/flight.h"
#include "server/sim/combat/legs.h"
#include "server/sim/world/combatants.h"
#include "server/sim/world/crates.h"

enum { MEND_REACH = FIXED_ONE / 2 };

static Player *shooter_of(const World *world, const Bullet *bullet)
{
    return pool_get(&world->players, bullet->projectile.shooter);
}

static Tick seen_tick(const World *world, const Bullet *bullet)
{
    return tick_add(world->tick, -bullet->projectile.rewind_ticks);
}

static Vec2 seen_at(const World *world, const Bullet *bullet, const Actor *actor)
{
    Tick seen = seen_tick(world, bullet);
    return motion_at(motion_history_at(&actor->history, seen), seen);
}

/* ---- Mending ---- */

static void mend(World *world, const Bullet *bullet, Player *patient)
{
    const Player *shooter = shooter_of(world, bullet);
    int32_t level = bullet_level(bullet, UPGRADE_MEND);
    if (level == 0 || !shooter || !player_is_active(patient))
        return;
    Combatant *healer = combatant_of(world, shooter);
    Chamber *chamber = &healer->chambers[bullet_detail(bullet).chamber];
    uint8_t health = patient->actor.entity->state.health;
    if (health >= world->rules.player_health || !tick_reached(world->tick, chamber->next_mend))
        return;
    chamber->next_mend = tick_add(world->tick, mend_ticks(&world->rules, level));
    player_set_health(world, patient, (uint8_t)(health + 1));
    healer->tallies.heals++;
}

/* The sweep may be a path or, with no length, the circle of a blast. */
static void mend_friends(World *world, const Bullet *bullet, Sweep sweep)
{
    if (bullet_level(bullet, UPGRADE_MEND) == 0)
        return;
    POOL_EACH (Player, player, &world->players)
        if (player != shooter_of(world, bullet) &&
            flight_meets(sweep, &player->actor.history, player->actor.size,
                         seen_tick(world, bullet)) != SWEEP_MISS)
            mend(world, bullet, player);
}

/* ---- Hurting ---- */

static void count_hit(World *world, Bullet *bullet)
{
    const Player *shooter = shooter_of(world, bullet);
    if (bullet->counted || !shooter)
        return;
    bullet->counted = true;
    combatant_of(world, shooter)->tallies.hits++;
    world->shots_hit++;
}

static Wound wound_of(const Bullet *bullet)
{
    const EntityState *state = bullet_state(bullet);
    Leg leg = bullet_detail(bullet).leg;
    bool lobbed = shot_is_lobbed(state->kind, state->detail);
    return (Wound){
        .percent = (leg == LEG_FIRST ? 100 : bullet->percent) *
                   pierce_percent(bullet_level(bullet, UPGRADE_PIERCE)) / 100,
        .frost_level = bullet_level(bullet, UPGRADE_FROST),
        .path = bullet_path(bullet),
        .overhead = lobbed,
        .pushes = leg == LEG_BOUNCE || (leg == LEG_FIRST && !lobbed),
    };
}

/* Gives false if a shield stopped it. */
static bool hit_enemy(World *world, Bullet *bullet, Enemy *enemy, Vec2 at)
{
    spared_add(&bullet->spared, enemy->actor.entity->state.id);
    if (!wound_deal(world, &bullet->projectile, enemy, wound_of(bullet)))
        return false;
    count_hit(world, bullet);
    Player *shooter = shooter_of(world, bullet);
    if (shooter)
        mend(world, bullet, shooter);
    legs_after_hit(world, bullet, at);
    return true;
}

static void hurt_around(World *world, Bullet *bullet, Sweep circle, Wound wound, bool spares)
{
    GridCursor near = enemies_near(world, projectile_search_box(world, &bullet->projectile, circle,
                                                                world->largest_enemy_size));
    GRID_EACH (item, near) {
        Enemy *enemy = pool_get(&world->enemies, item->handle);
        if (!enemy || !projectile_can_hit(world, &bullet->projectile, &enemy->actor) ||
            (spares && spared_contains(&bullet->spared, enemy->actor.entity->state.id)))
            continue;
        Vec2 at = seen_at(world, bullet, &enemy->actor);
        wound.path = vec2_sub(at, circle.from);
        if (sweep_box(circle, at, at, enemy->actor.size / 2) != SWEEP_MISS &&
            wound_deal(world, &bullet->projectile, enemy, wound))
            count_hit(world, bullet);
    }
}

static void land(World *world, Bullet *bullet, Landing landing)
{
    Wound wound = wound_of(bullet);
    wound.pushes = false;
    Fixed splash = world->rules.campaign.lob_splash;
    if (wound.overhead && splash > 0)
        hurt_around(world, bullet, (Sweep){landing.at, landing.at, splash}, wound, true);
    int32_t blast = bullet_level(bullet, UPGRADE_BLAST);
    if (blast > 0) {
        Sweep circle = {landing.at, landing.at, blast_radius(&world->rules, blast)};
        wound.percent = blast_percent(blast);
        hurt_around(world, bullet, circle, wound, false);
        mend_friends(world, bullet, circle);
    }
    legs_after_landing(world, bullet, landing);
    projectile_finish(world, &bullet->projectile, landing.end);
}

/* ---- Flying ---- */

static bool passes_through(Bullet *bullet)
{
    ShotDetail detail = bullet_detail(bullet);
    int32_t most =
        detail.leg == LEG_RETURN ? SPARED_MAX : pierce_passes(bullet_level(bullet, UPGRADE_PIERCE));
    if (bullet->passes >= most || bullet->spared.count == SPARED_MAX)
        return false;
    bullet->passes++;
    /* Its shooter learns of a hit from the record, which would otherwise show none. */
    if (detail.leg == LEG_FIRST && !detail.pierced) {
        detail.pierced = true;
        entity_change(bullet->projectile.entity)->detail = shot_detail_pack(detail);
    }
    return true;
}

/* Gives how the bullet ends there, or END_NONE if it flies on. */
static EntityEnd meet(World *world, Bullet *bullet, Hit hit, Vec2 at)
{
    if (hit.ghost) {
        spared_add(&bullet->spared, hit.ghost->id);
        count_hit(world, bullet);
    } else if (!hit.actor) {
        if (cell_layer(map_cell(&world->map, hit.tile)) == LAYER_CRATES)
            crate_chop(world, hit.tile);
        return END_BLOCKED;
    } else if (actor_is_player(hit.actor)) {
        /* Friendly fire costs one point, since bullets are made to the scale of enemies. */
        player_hurt(world, (Player *)hit.actor,
                    (Damage){1, bullet_state(bullet)->kind, bullet->projectile.shooter});
        return END_HIT;
    } else if (!hit_enemy(world, bullet, (Enemy *)hit.actor, at)) {
        EntityState *state = entity_change(bullet->projectile.entity);
        state->detail = shot_detail_shielded(state->detail);
        return END_BLOCKED;
    }
    return passes_through(bullet) ? END_NONE : END_HIT;
}

/* Gives whether it has landed. */
static bool sweep(World *world, Bullet *bullet)
{
    const EntityState *state = bullet_state(bullet);
    Sweep path = flight_sweep(&world->rules, state->kind, &state->motion, world->tick);
    mend_friends(world, bullet, (Sweep){path.from, path.to, MEND_REACH});
    for (Hit hit; (hit = projectile_first_hit(world, &bullet->projectile, &bullet->spared)).at !=
                  SWEEP_MISS;) {
        Vec2 at = vec2_add(path.from, vec2_scale(vec2_sub(path.to, path.from), hit.at, SWEEP_END));
        EntityEnd end = meet(world, bullet, hit, at);
        if (end != END_NONE) {
            projectile_note_hit(&bullet->projectile, hit);
            land(world, bullet, (Landing){at, end, !hit.actor && !hit.ghost, hit.tile});
            return true;
        }
    }
    return false;
}

static bool fly(World *world, Bullet *bullet)
{
    const Motion *flight = &bullet_state(bullet)->motion;
    Leg leg = bullet_detail(bullet).leg;
    if (flight->start == world->tick)
        return false;
    if (leg != LEG_ARC && leg != LEG_TURN && sweep(world, bullet))
        return true;
    if (!tick_reached(world->tick, motion_end(flight)))
        return false;
    Enemy *target = pool_get(&world->enemies, bullet->target);
    if (target)
        hit_enemy(world, bullet, target, flight->to);
    land(world, bullet, (Landing){.at = flight->to, .end = END_NONE});
    return true;
}

void bullets_sweep(World *world)
{
    POOL_EACH (Bullet, bullet, &world->bullets)
        if (fly(world, bullet))
            pool_return(&world->bullets, bullet);
    POOL_EACH (Bullet, leg, &world->legs)
        if (fly(world, leg))
            pool_return(&world->legs, leg);
}
