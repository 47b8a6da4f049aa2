#include "common/rules/preset.h"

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
