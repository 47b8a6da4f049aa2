#include "common/rules/preset.h"

#include "common/rules/enemy_stats.h"

static void keep_defaults(Rules *rules)
{
    (void)rules;
}

static void open_arena_of_patrollers(Rules *rules)
{
    rules->arena_wall_percent = 0;
    rules->arena_crate_percent = 0;
    rules->wave_growth = 0;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        if (enemy_role(ENTITY_ENEMY + kind) == ENEMY_COMMON)
            rules->kinds[kind].share = kind == ENEMY_PATROLLER;
}

static void reference_workload(Rules *rules)
{
    open_arena_of_patrollers(rules);
    rules->first_wave_size = 0;
    rules->population = 64;
    rules->invulnerable = 1;
    rules->enemy_drop_percent = 0;
    /* Sixteen players leave little floor that is five tiles from them all. */
    rules->spawn_clearance = 2;
}

/* Damage and health are about ten times survival's, so that an upgrade can deal part of a hit. */
static void campaign_rules(Rules *rules)
{
    rules->arena_width = 41;
    rules->arena_height = 31;
    rules->arena_wall_percent = 7;
    rules->bullet_damage = 10;
    rules->enemy_health = 27;
    rules->shot_repeat_ticks = TICK_HZ / 10;
    rules->kinds[ENEMY_CHASER].first_wave = 2;
    rules->kinds[ENEMY_DODGER].first_wave = 4;
    rules->patroller_wait_ticks = TICK_HZ * 3 / 4;
    rules->patroller_speed = 8 * FIXED_ONE;
    rules->chaser_step_ticks = TICK_HZ * 3 / 20;
    rules->dodger_attack_ticks = 2 * TICK_HZ;
    rules->first_wave_ticks = 3 * TICK_HZ;
    rules->wave_ticks = 55 * TICK_HZ;
    rules->first_wave_size = 4;
    rules->wave_growth = 3 * FIXED_ONE;
    rules->wave_player_growth = FIXED_ONE * 7 / 20;
    rules->spawn_clearance = 6;
    rules->scoreboard_ticks = 30 * TICK_HZ;
    rules->crate_drop_percent = 15;
    rules->enemy_drop_percent = 2;
}

static void daily_campaign(Rules *rules)
{
    campaign_rules(rules);
    rules->campaign.daily = 1;
}

#define PRESET_NAME(constant, name, ...) #name,
const char *const preset_names[] = {PRESETS(PRESET_NAME) NULL};

#define PRESET_ROW(constant, name, title, mode, change_rules) {title, mode, change_rules},
static const struct {
    const char *title;
    GameModeKind mode;
    void (*change_rules)(Rules *rules);
} presets[] = {PRESETS(PRESET_ROW)};

const char *preset_title(Preset preset)
{
    return presets[preset].title;
}

GameModeKind preset_mode(Preset preset)
{
    return presets[preset].mode;
}

Rules preset_rules(Preset preset)
{
    Rules rules = rules_default();
    presets[preset].change_rules(&rules);
    return rules;
}
