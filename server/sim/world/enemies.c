#include "server/sim/world/enemies.h"

#include "common/rules/enemy_stats.h"
#include "server/sim/world/game_mode.h"
#include "server/sim/world/players.h"
#include "server/sim/world/rewind_ghosts.h"

static void finish(World *world, Enemy *enemy, EntityEnd end)
{
    actor_release_tile(world, &enemy->actor);
    entities_retire(&world->entities, enemy->actor.entity, end, world->tick);
}

Enemy *enemy_spawn(World *world, const EnemyBehaviour *behaviour, Tile tile)
{
    Enemy *oldest = pool_victim(&world->enemies);
    if (oldest)
        finish(world, oldest, END_VANISHED);
    const Rules *rules = &world->rules;
    int kind = ENTITY_ENEMY + (int)behaviour->kind;
    int32_t health = enemy_full_health(rules, kind);
    EntityState state = {.kind = (uint8_t)kind, .health = enemy_shown_health(rules, kind, health)};
    Enemy *enemy = entities_spawn(&world->entities, &world->enemies, state);
    if (!enemy)
        return NULL;
    enemy->behaviour = behaviour;
    enemy->health = health;
    enemy->actor.layers = enemy_layers(kind);
    enemy->actor.size = enemy_size(rules, kind);
    enemy->wake_tick = enemy->attack_tick = world->next_wake = world->tick;
    actor_place(world, &enemy->actor, enemy->behaviour->start(world, enemy, tile));
    return enemy;
}

void enemy_hurt(World *world, Enemy *enemy, Damage damage)
{
    int kind = enemy->actor.entity->state.kind;
    int32_t amount = game_mode_damage(world, &enemy->actor, damage);
    enemy->health = MAX(enemy->health - amount, 0);
    actor_show_hit(&enemy->actor, enemy_shown_health(&world->rules, kind, enemy->health));
    if (enemy->health > 0)
        return;
    Player *killer = pool_get(&world->players, damage.shooter);
    if (killer) {
        entity_change(enemy->actor.entity)->player = player_number(killer);
        killer->kills++;
    }
    world->mode->death(world, &enemy->actor, damage);
    ghosts_add(world, &enemy->actor);
    finish(world, enemy, END_KILLED);
    pool_return(&world->enemies, enemy);
}

Damage enemy_damage(const World *world, const Enemy *enemy)
{
    return (Damage){.amount = world->rules.enemy_damage, .kind = enemy->actor.entity->state.kind};
}

void enemies_think(World *world)
{
    if (flow_field_is_searching(&world->flow_field)) {
        flow_field_spread(&world->flow_field, &world->map, world->rules.chaser_blocked_by);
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

/* Where the centre of an enemy is when it touches a player. */
static Box touching_box(Vec2 player_at, Fixed player_side, Fixed enemy_side)
{
    Fixed reach = (player_side + enemy_side) / 2;
    return box_around(player_at, reach, reach);
}

void enemies_touch_players(World *world)
{
    /* No touch could hurt, so the search is saved. */
    if (world->rules.invulnerable)
        return;
    POOL_EACH (Player, player, &world->players) {
        Vec2 at = actor_at(&player->actor, world->tick);
        GridCursor near =
            enemies_near(world, touching_box(at, player->actor.size, world->largest_enemy_size));
        GRID_EACH (item, near) {
            const Enemy *enemy = pool_get(&world->enemies, item->handle);
            if (enemy && enemy->behaviour->hurts_on_touch &&
                box_contains(touching_box(at, player->actor.size, enemy->actor.size),
                             actor_at(&enemy->actor, world->tick)))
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
