/* The game's numbers, in the simulation's units. Each is an option on the server, and travels to
 * clients by name when they join. The table in rules.c gives defaults, ranges and meanings. */
#pragma once

#include "common/base/fixed.h"
#include "common/base/option.h"
#include "common/base/pool.h"
#include "common/rules/enemy_kinds.h"
#include "common/rules/layer.h"
#include "common/rules/upgrades.h"
#include "common/rules/weapons.h"

enum { RULES_MAX_REWIND_TICKS = 30, RULES_MAX_BULLETS = 32 };

typedef struct PoolRules {
    int32_t size, max_size;
    int32_t policy; /* PoolPolicy */
} PoolRules;

/* The most objects that such a pool can come to hold. */
static inline int32_t pool_rules_most(PoolRules pool)
{
    return MAX(pool.size, pool.policy == POOL_GROW ? pool.max_size : 0);
}

typedef struct KindRules {
    int32_t share, first_wave, score;
} KindRules;

typedef enum CampaignDifficulty {
    CAMPAIGN_EASY,
    CAMPAIGN_NORMAL,
    CAMPAIGN_HARD,
    CAMPAIGN_DIFFICULTIES,
} CampaignDifficulty;

/* The list ends with NULL, as an option's list of words does. */
extern const char *const difficulty_names[];

/* Other modes ignore these. */
typedef struct CampaignRules {
    int32_t difficulty, daily, start_wave, lives;
    int32_t rest_ticks, pick_ticks, boss_ticks, clear_bonus, clear_health;
    int32_t revive_ticks, revive_health;
    int32_t bolt_return_ticks, lob_return_ticks, harm_rewind_ticks, strike_ticks;
    Fixed knockback, lob_splash;
    Fixed health_wave_growth, health_player_growth, boss_player_growth;
    int32_t elite_first_wave, elite_percent;
    int32_t upgrade_shares[UPGRADE_COUNT];
    Fixed blast_radius, chain_range;
    int32_t frost_ticks, mend_ticks;
} CampaignRules;

typedef struct Rules {
    int32_t arena_width, arena_height, arena_wall_percent, arena_crate_percent, crate_chops;

    int32_t player_health, player_step_ticks, player_chop_ticks, player_safe_ticks;
    int32_t invulnerable;
    Fixed player_size;

    Fixed weapon_velocity, weapon_range, lob_height, bullet_radius;
    int32_t player_bullets, bullet_damage, shot_gap_ticks, shot_repeat_ticks, max_rewind_ticks;

    Layers shot_hits[WEAPON_END]; /* by Weapon */
    Layers fire_hits, player_blocked_by, chaser_blocked_by;

    int32_t enemy_health, enemy_damage;
    Fixed enemy_size;
    KindRules kinds[ENEMY_KIND_COUNT];

    Fixed patroller_bounds, patroller_speed, patroller_reach;
    int32_t patroller_wait_ticks;

    int32_t chaser_step_ticks, chaser_attack_ticks;

    Fixed dodger_lane, dodger_speed, dodger_sight, dodger_boost, dodger_range;
    int32_t dodger_attack_ticks;

    Fixed fire_speed, fire_height, fire_radius;
    int32_t fire_damage;

    int32_t first_wave_ticks, wave_ticks, first_wave_size, population, scoreboard_ticks;
    Fixed wave_growth, wave_player_growth;
    int32_t spawn_clearance;

    int32_t pickup_health, pickup_ticks, crate_drop_percent, enemy_drop_percent;

    PoolRules bullet_pool, enemy_pool, fire_pool, pickup_pool;

    CampaignRules campaign;
} Rules;

extern const Option rules_options[];
extern const size_t rules_option_count;

/* The survival preset. */
Rules rules_default(void);

/* Whether release 0.1.0 had the rule. The others are sent only in the campaign, to a client that
 * knows of it. */
bool rule_is_version_1(const Option *rule);
