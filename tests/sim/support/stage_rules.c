#include "tests/sim/support/stage_rules.h"

#include "common/rules/tick.h"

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
