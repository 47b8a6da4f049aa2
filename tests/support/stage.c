#include "tests/support/stage.h"

static void pin_players(Rules *rules)
{
    rules->arena_width = rules->arena_height = 41;
    rules->crate_chops = 3;
    rules->player_health = 5;
    rules->player_chop_ticks = 12;
    rules->player_safe_ticks = TICK_HZ;
    rules->player_size = FIXED_ONE * 5 / 8;
    rules->weapon_range = 24 * FIXED_ONE;
    rules->bullet_radius = FIXED_ONE * 3 / 16;
    rules->shot_gap_ticks = 3;
    rules->max_rewind_ticks = 15;
    rules->pickup_health = 1;
    rules->pickup_ticks = 20 * TICK_HZ;
}

static void pin_enemies(Rules *rules)
{
    rules->enemy_damage = rules->fire_damage = 1;
    rules->enemy_size = FIXED_ONE * 7 / 8;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        rules->kinds[kind] =
            (KindRules){.share = kind <= ENEMY_DODGER, .first_wave = 1, .score = 10 * (kind + 1)};
    rules->chaser_step_ticks = 15;
    rules->chaser_attack_ticks = TICK_HZ;
    rules->dodger_range = 12 * FIXED_ONE;
    rules->dodger_attack_ticks = 3 * TICK_HZ;
    rules->fire_speed = 8 * FIXED_ONE;
    rules->fire_height = 10 * FIXED_ONE;
    rules->fire_radius = FIXED_ONE * 3 / 8;
    rules->fire_hits = LAYER_PLAYERS | LAYER_ENEMIES;
    rules->wave_player_growth = FIXED_HALF;
    rules->spawn_clearance = 5;
    rules->scoreboard_ticks = 8 * TICK_HZ;
    rules->enemy_pool.max_size = 512;
    rules->fire_pool.size = 64;
    rules->pickup_pool.size = 32;
}

Rules stage_rules(void)
{
    Rules rules = rules_default();
    pin_players(&rules);
    pin_enemies(&rules);
    rules.arena_wall_percent = rules.arena_crate_percent = 0;
    rules.first_wave_size = rules.wave_growth = 0;
    rules.crate_drop_percent = rules.enemy_drop_percent = 0;
    return rules;
}

Rules stage_busy_rules(void)
{
    Rules rules = stage_rules();
    rules.arena_width = 27;
    rules.arena_height = 24;
    rules.arena_wall_percent = 10;
    rules.arena_crate_percent = 8;
    rules.crate_drop_percent = rules.enemy_drop_percent = 50;
    rules.player_health = 2;
    rules.first_wave_size = 6;
    rules.wave_growth = FIXED_ONE;
    rules.wave_ticks = 3 * TICK_HZ;
    rules.scoreboard_ticks = TICK_HZ;
    rules.player_safe_ticks = TICK_HZ / 4;
    rules.dodger_attack_ticks = TICK_HZ;
    rules.spawn_clearance = 3;
    return rules;
}

World *stage_world(Rules rules, uint64_t seed)
{
    return world_create((WorldDesc){.rules = &rules, .seed = seed, .max_players = STAGE_PLAYERS});
}

void stage_run(World *world, int ticks)
{
    for (int i = 0; i < ticks; i++)
        world_tick(world);
}

Player *stage_player(World *world, Tile tile)
{
    Player *player = player_add(world, (uint16_t)(world->players.taken + 1));
    ASSERT(player);
    player->stepper = stepper_at(tile, world->tick);
    actor_place(world, &player->actor, player->stepper.motion);
    actor_hold(world, &player->actor, tile);
    entity_change(player->actor.entity)->safe = false;
    return player;
}

Enemy *stage_target(World *world, EnemyKind kind, Tile tile)
{
    Enemy *enemy = enemy_spawn(world, kind, tile);
    ASSERT(enemy);
    actor_place(world, &enemy->actor, motion_still(tile_centre(tile), world->tick));
    world->enemy_index.fresh = false;
    enemy->actor.born = tick_add(world->tick, -TICK_HZ);
    enemy->wake_tick = tick_add(world->tick, INT32_MAX);
    return enemy;
}

void stage_step(World *world, Player *player, Direction direction)
{
    Command step = {.type = COMMAND_STEP, .direction = (uint8_t)direction};
    ASSERT(player_command(world, player, step));
}

void stage_shoot(World *world, Player *player, Weapon weapon, Vec2 target)
{
    /* A tick in the future is never rewound to, however long the shot waits in the queue. */
    Command shot = {.type = COMMAND_SHOT,
                    .weapon = (uint8_t)weapon,
                    .target = target,
                    .seen_tick = (uint16_t)(world->tick + 1000),
                    .into_step = UINT8_MAX};
    ASSERT(player_command(world, player, shot));
}

void stage_down(World *world, Player *player)
{
    entity_change(player->actor.entity)->safe = false;
    player_hurt(world, player, (Damage){.damage = UINT8_MAX, .kind = ENTITY_FIRE});
}
