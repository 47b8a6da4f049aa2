#include "server/sim/world/enemies.h"

#include "server/sim/world/pickups.h"
#include "server/sim/world/players.h"
#include "server/sim/world/rewind_ghosts.h"

#define BEHAVIOUR_ROW(constant, name, ...) &name##_behaviour,
static const Behaviour *const behaviours[] = {ENEMY_KINDS(BEHAVIOUR_ROW)};

static void finish(World *world, Enemy *enemy, EntityEnd end)
{
    actor_let_go(world, &enemy->actor);
    entities_retire(&world->entities, enemy->actor.entity, end, world->tick);
}

Enemy *enemy_spawn(World *world, EnemyKind kind, Tile tile)
{
    Enemy *oldest = pool_victim(&world->enemies);
    if (oldest)
        finish(world, oldest, END_VANISHED);
    EntityState state = {.kind = (uint8_t)(ENTITY_ENEMY + kind),
                         .health = (uint8_t)world->rules.enemy_health};
    Enemy *enemy = entities_spawn(&world->entities, &world->enemies, state);
    if (!enemy)
        return NULL;
    enemy->behaviour = behaviours[kind];
    enemy->actor.layers = LAYER_ENEMIES | enemy->behaviour->layers;
    enemy->wake_tick = enemy->attack_tick = world->next_wake = world->tick;
    actor_place(world, &enemy->actor, enemy->behaviour->start(world, enemy, tile));
    return enemy;
}

void enemy_hurt(World *world, Enemy *enemy, Damage damage)
{
    if (!actor_wound(&enemy->actor, damage.damage))
        return;
    EntityState *state = entity_change(enemy->actor.entity);
    Player *killer = pool_get(&world->players, damage.shooter);
    if (killer) {
        state->player = player_number(killer);
        killer->score += (uint32_t)world->rules.kinds[state->kind - ENTITY_ENEMY].score;
        killer->kills++;
    }
    if (rng_percent(&world->rng, world->rules.enemy_drop_percent))
        pickup_drop(world, tile_under(actor_at(&enemy->actor, world->tick)));
    ghosts_add(world, &enemy->actor);
    finish(world, enemy, END_KILLED);
    pool_return(&world->enemies, enemy);
}

Damage enemy_damage(const World *world, const Enemy *enemy)
{
    return (Damage){.damage = world->rules.enemy_damage, .kind = enemy->actor.entity->state.kind};
}

void enemies_think(World *world)
{
    if (flow_field_is_searching(&world->field)) {
        flow_field_spread(&world->field, &world->map, world->rules.chaser_blocked_by);
        world->flow_field_expires++; /* a result lasts as long, however long it took */
    }
    if (!tick_reached(world->tick, world->next_wake))
        return;
    world->next_wake = tick_add(world->tick, TICK_HZ);
    POOL_EACH (Enemy, enemy, &world->enemies) {
        if (tick_reached(world->tick, enemy->wake_tick))
            enemy->behaviour->think(world, enemy);
        if (tick_reached(world->next_wake, enemy->wake_tick))
            world->next_wake = enemy->wake_tick;
    }
}

void enemies_touch_players(World *world)
{
    if (world->rules.invulnerable)
        return;
    Fixed reach = (world->rules.player_size + world->rules.enemy_size) / 2;
    POOL_EACH (Player, player, &world->players) {
        Box touching = box_around(actor_at(&player->actor, world->tick), reach, reach);
        GridCursor near = enemies_near(world, touching);
        GRID_EACH (item, near) {
            const Enemy *enemy = pool_get(&world->enemies, item->handle);
            if (enemy && enemy->behaviour->hurts_on_touch &&
                box_contains(touching, actor_at(&enemy->actor, world->tick)))
                player_hurt(world, player, enemy_damage(world, enemy));
        }
    }
}

void enemies_clear(World *world)
{
    POOL_EACH (Enemy, enemy, &world->enemies) {
        finish(world, enemy, END_VANISHED);
        pool_return(&world->enemies, enemy);
    }
}
