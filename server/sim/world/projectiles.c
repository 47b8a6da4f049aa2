#include "server/sim/world/projectiles.h"

#include "common/rules/flight.h"
#include "server/sim/world/crates.h"
#include "server/sim/world/enemies.h"

/* An enemy cannot be hit until five snapshots have shown it unhurt, so that even under loss a
 * client has something to count its hits from. */
enum { NEWBORN_TICKS = 5 * TICKS_PER_SNAPSHOT };

void projectile_finish(World *world, Projectile *projectile, EntityEnd end)
{
    Player *shooter = pool_get(&world->players, projectile->shooter);
    /* The later legs of a shot belong to no player, and hold no bullet. */
    if (shooter && projectile->entity->state.player)
        shooter->bullets_flying--;
    entities_retire(&world->entities, projectile->entity, end, world->tick);
}

static Projectile *launch(World *world, Pool *pool, EntityState state)
{
    Projectile *oldest = pool_victim(pool);
    if (oldest)
        projectile_finish(world, oldest, END_VANISHED);
    return entities_spawn(&world->entities, pool, state);
}

bool bullet_fire(World *world, Player *shooter, Shot shot)
{
    EntityState state = {
        .kind = weapon_info(shot.weapon)->entity_kind,
        .motion = flight_of_shot(&world->rules, shot.weapon, shot.from, shot.target, world->tick),
        .player = player_number(shooter),
        .command = shooter->commands_run,
        .detail = shot.detail,
    };
    Projectile *bullet = launch(world, &world->bullets, state);
    if (!bullet)
        return false;
    bullet->shooter = pool_handle(shooter);
    bullet->rewind_ticks = shot.rewind_ticks;
    shooter->bullets_flying++;
    world->shots_fired++;
    return true;
}

void bullets_withdraw(World *world, const Player *shooter)
{
    POOL_EACH (Projectile, bullet, &world->bullets) {
        if (pool_get(&world->players, bullet->shooter) == shooter) {
            projectile_finish(world, bullet, END_VANISHED);
            pool_return(&world->bullets, bullet);
        }
    }
}

void fire_drop(World *world, Tile marked)
{
    launch(world, &world->fires,
           (EntityState){.kind = ENTITY_FIRE,
                         .motion = flight_of_fire(&world->rules, marked, world->tick)});
}

static void index_threats(World *world, const Pool *pool)
{
    POOL_EACH (const Projectile, projectile, pool)
        grid_add(&world->threat_index.grid,
                 motion_at(&projectile->entity->state.motion, world->tick), (Handle){0});
}

GridCursor threats_within(World *world, Box box)
{
    SpatialIndex *index = &world->threat_index;
    if (!index->fresh) {
        grid_clear(&index->grid);
        index_threats(world, &world->bullets);
        index_threats(world, &world->fires);
        grid_sort(&index->grid);
        index->fresh = true;
    }
    return grid_query(&index->grid, box);
}

bool projectile_can_hit(const World *world, const Projectile *projectile, const Actor *actor)
{
    if (!(actor->layers & flight_hits(&world->rules, projectile->entity->state.kind)))
        return false;
    int32_t age = ticks_since(world->tick, actor->born);
    if (age <= projectile->rewind_ticks)
        return false;
    if (!actor_is_player(actor))
        return age > NEWBORN_TICKS;
    return player_is_active((const Player *)actor) &&
           actor != pool_get(&world->players, projectile->shooter);
}

/* An index holds where things are now. One that was in the way cannot have gone farther. */
Box projectile_search_box(const World *world, const Projectile *projectile, Sweep sweep, Fixed size)
{
    Fixed moved = world->top_speed_per_tick * (projectile->rewind_ticks + 1);
    return box_spanning(sweep.from, sweep.to, sweep.radius + size / 2 + moved);
}

/* The shooter saw the shot stop there, so it must not fly on unseen and hit something else. */
static void meet_ghosts(World *world, const Projectile *projectile, const Spared *spared,
                        Sweep sweep, Hit *hit)
{
    Tick then = tick_add(world->tick, -projectile->rewind_ticks);
    GridCursor near = ghosts_within(
        world, projectile_search_box(world, projectile, sweep, world->largest_enemy_size));
    GRID_EACH (item, near) {
        const RewindGhost *ghost = pool_get(&world->ghosts, item->handle);
        if (!ghost || !tick_reached(ghost->died, then) || tick_reached(ghost->born, then) ||
            !(ghost->layers & flight_hits(&world->rules, projectile->entity->state.kind)))
            continue;
        int32_t at = flight_meets(sweep, &ghost->history, ghost->size, then);
        if (at < hit->at && !spared_contains(spared, ghost->id))
            *hit = (Hit){.at = at, .ghost = ghost};
    }
}

static void meet_actors(World *world, const Projectile *projectile, const Spared *spared,
                        Sweep sweep, bool players, Hit *hit)
{
    Fixed largest = players ? world->rules.player_size : world->largest_enemy_size;
    Box reach = projectile_search_box(world, projectile, sweep, largest);
    Tick then = tick_add(world->tick, -projectile->rewind_ticks);

    GridCursor near = players ? players_within(world, reach) : enemies_near(world, reach);
    const Pool *pool = players ? &world->players : &world->enemies;
    GridCursor ahead = near;
    GRID_EACH (item, ahead)
        prefetch((const PoolSlot *)pool_place(pool, item->handle.index) - 1,
                 sizeof(PoolSlot) + sizeof(Actor));
    GRID_EACH (item, near) {
        Actor *actor = pool_get(pool, item->handle);
        if (!actor || !projectile_can_hit(world, projectile, actor))
            continue;
        int32_t at = flight_meets(sweep, &actor->history, actor->size, then);
        if (at < hit->at && !spared_contains(spared, actor->entity->state.id))
            *hit = (Hit){.at = at, .actor = actor};
    }
}

Hit projectile_first_hit(World *world, const Projectile *projectile, const Spared *spared)
{
    const EntityState *state = &projectile->entity->state;
    Layers hits = flight_hits(&world->rules, state->kind);
    Sweep sweep = flight_sweep(&world->rules, state->kind, &state->motion, world->tick);
    Hit hit = {.at = SWEEP_MISS};
    if (hits & (LAYER_WALLS | LAYER_CRATES))
        hit.at = sweep_map(sweep, &world->map, hits, &hit.tile);
    if (hits & (LAYER_ENEMIES | LAYER_CHASERS))
        meet_actors(world, projectile, spared, sweep, false, &hit);
    if (projectile->rewind_ticks > 0 && world->ghosts.live > 0)
        meet_ghosts(world, projectile, spared, sweep, &hit);
    if (hits & LAYER_PLAYERS)
        meet_actors(world, projectile, spared, sweep, true, &hit);
    return hit;
}

void projectile_note_hit(Projectile *projectile, Hit hit)
{
    entity_change(projectile->entity)->early =
        (uint8_t)MIN((SWEEP_END - hit.at) / (SWEEP_END / END_EARLY_STEPS), END_EARLY_STEPS - 1);
}

static void strike(World *world, Projectile *projectile, Hit hit)
{
    const EntityState *state = &projectile->entity->state;
    projectile_note_hit(projectile, hit);
    if (!hit.actor && !hit.ghost) {
        if (cell_layer(map_cell(&world->map, hit.tile)) == LAYER_CRATES)
            crate_chop(world, hit.tile);
        projectile_finish(world, projectile, END_BLOCKED);
        return;
    }
    bool is_shot = entity_is_shot(state->kind);
    Damage damage = {is_shot ? world->rules.bullet_damage : world->rules.fire_damage, state->kind,
                     projectile->shooter};
    if (hit.actor && actor_is_player(hit.actor))
        player_hurt(world, (Player *)hit.actor, damage);
    else if (hit.actor)
        enemy_hurt(world, (Enemy *)hit.actor, damage);
    world->shots_hit += is_shot;
    projectile_finish(world, projectile, END_HIT);
}

static void sweep_pool(World *world, Pool *pool)
{
    POOL_EACH (Projectile, projectile, pool) {
        const Motion *flight = &projectile->entity->state.motion;
        if (flight->start == world->tick)
            continue;
        Hit hit = projectile_first_hit(world, projectile, NULL);
        if (hit.at != SWEEP_MISS)
            strike(world, projectile, hit);
        else if (tick_reached(world->tick, motion_end(flight)))
            projectile_finish(world, projectile, END_NONE);
        else
            continue;
        pool_return(pool, projectile);
    }
}

void projectiles_sweep(World *world)
{
    sweep_pool(world, &world->bullets);
    sweep_pool(world, &world->fires);
}

void projectiles_clear_pool(World *world, Pool *pool)
{
    POOL_EACH (Projectile, projectile, pool) {
        projectile_finish(world, projectile, END_VANISHED);
        pool_return(pool, projectile);
    }
}

void projectiles_clear(World *world)
{
    projectiles_clear_pool(world, &world->bullets);
    projectiles_clear_pool(world, &world->fires);
}
