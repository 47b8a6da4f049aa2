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

enum {
    ELITE_HEALTH_PERCENT = 250,
    ELITE_PACE_PERCENT = 120,
    FROZEN_PACE_PERCENT = 50,
    FROZEN_BOSS_PACE_PERCENT = 85,
    HARMLESS_TICKS = TICK_HZ / 2,
    PREFETCH_AHEAD = 3,
};

/* Every enemy's health is shown on the scale of the usual one of its kind. */
static uint8_t shown_health(const World *world, const Enemy *enemy)
{
    int kind = enemy->actor.entity->state.kind;
    int64_t usual = enemy_full_health(&world->rules, kind), full = enemy->full_health;
    return enemy_shown_health(&world->rules, kind,
                              (int32_t)((enemy->health * usual + full - 1) / full));
}

void enemy_set_strength(World *world, Enemy *enemy, Strength strength)
{
    int64_t full = enemy_full_health(&world->rules, enemy->actor.entity->state.kind);
    full =
        full * strength.health_percent / 100 * (strength.elite ? ELITE_HEALTH_PERCENT : 100) / 100;
    full = MAX(full, 1);
    enemy->health = (int32_t)MAX(enemy->health * full / enemy->full_health, 1);
    enemy->full_health = (int32_t)full;
    enemy->strength = strength;
}

static Enemy *spawn(World *world, const EnemyBehaviour *behaviour, Tile tile, Strength strength)
{
    const Rules *rules = &world->rules;
    int kind = ENTITY_ENEMY + (int)behaviour->kind;
    int32_t health = enemy_full_health(rules, kind);
    EntityState state = {.kind = (uint8_t)kind,
                         .health = enemy_shown_health(rules, kind, health),
                         .detail = enemy_detail_pack((EnemyDetail){.elite = strength.elite})};
    Enemy *enemy = entities_spawn(&world->entities, &world->enemies, state);
    if (!enemy)
        return NULL;
    enemy->behaviour = behaviour;
    enemy->health = enemy->full_health = health;
    enemy_set_strength(world, enemy, strength);
    enemy->actor.layers = enemy_layers(kind);
    enemy->actor.size = enemy_size(rules, kind);
    world->largest_enemy_size = MAX(world->largest_enemy_size, enemy->actor.size);
    enemy->wake_tick = enemy->attack_tick = enemy->next_push = world->next_wake = world->tick;
    enemy->harmful_from = tick_add(world->tick, HARMLESS_TICKS);
    actor_place(world, &enemy->actor, enemy->behaviour->start(world, enemy, tile));
    return enemy;
}

Enemy *enemy_spawn(World *world, const EnemyBehaviour *behaviour, Tile tile)
{
    Enemy *oldest = pool_victim(&world->enemies);
    if (oldest)
        finish(world, oldest, END_VANISHED);
    return spawn(world, behaviour, tile, (Strength){100, 100, false});
}

bool enemies_have_room(const World *world)
{
    return world->enemies.live < world->enemies.max_capacity;
}

Enemy *enemy_spawn_with(World *world, const EnemyBehaviour *behaviour, Tile tile, Strength strength)
{
    if (enemies_have_room(world))
        return spawn(world, behaviour, tile, strength);
    world->enemies.exhausted++;
    return NULL;
}

int32_t enemy_pace(const Enemy *enemy)
{
    int32_t pace = enemy->strength.pace_percent;
    if (enemy->strength.elite)
        pace = pace * ELITE_PACE_PERCENT / 100;
    if (enemy->frost_level == 0)
        return pace;
    bool is_boss = entity_is_boss(enemy->actor.entity->state.kind);
    return pace * (is_boss ? FROZEN_BOSS_PACE_PERCENT : FROZEN_PACE_PERCENT) / 100;
}

void enemy_wake_at(World *world, Enemy *enemy, Tick tick)
{
    world->wake_list.is_stale |= !tick_reached(tick, enemy->wake_tick);
    enemy->wake_tick = tick;
    if (tick_reached(world->next_wake, tick))
        world->next_wake = tick;
}

void enemy_show(Enemy *enemy, EnemyDetail detail)
{
    if (enemy->actor.entity->state.detail != enemy_detail_pack(detail))
        entity_change(enemy->actor.entity)->detail = enemy_detail_pack(detail);
}

void enemy_hurt(World *world, Enemy *enemy, Damage damage)
{
    int32_t amount = game_mode_damage(world, &enemy->actor, damage);
    enemy->health = MAX(enemy->health - amount, 0);
    actor_show_hit(&enemy->actor, shown_health(world, enemy));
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
    const EnemyBehaviour *behaviour = enemy->behaviour;
    Strength strength = enemy->strength;
    Tile tile = tile_under(actor_at(&enemy->actor, world->tick));
    pool_return(&world->enemies, enemy);
    if (behaviour->die)
        behaviour->die(world, tile, strength);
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
    WakeList *list = &world->wake_list;
    wake_list_refresh(list, &world->enemies, offsetof(Enemy, wake_tick));
    uint32_t due = wake_list_find_due(list, world->tick, &world->next_wake);
    for (uint32_t i = 0; i < due; i++) {
        if (i + PREFETCH_AHEAD < due)
            prefetch(list->enemies[list->due[i + PREFETCH_AHEAD]], world->enemies.item_size);
        Enemy *enemy = list->enemies[list->due[i]];
        if (tick_reached(world->tick, enemy->wake_tick))
            enemy->behaviour->think(world, enemy);
        list->ticks[list->due[i]] = enemy->wake_tick;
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
