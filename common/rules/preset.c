#include "common/rules/preset.h"

const char *const preset_names[] = {"survival", "classic", "bench", NULL};

static void open_arena_of_patrollers(Rules *rules)
{
    rules->arena_wall_percent = 0;
    rules->arena_crate_percent = 0;
    rules->wave_growth = 0;
    for (int kind = 0; kind < ENEMY_KIND_COUNT; kind++)
        rules->kinds[kind].share = kind == ENEMY_PATROLLER;
}

Rules preset_rules(Preset preset)
{
    Rules rules = rules_default();
    if (preset != PRESET_SURVIVAL)
        open_arena_of_patrollers(&rules);
    if (preset == PRESET_BENCH) {
        rules.first_wave_size = 0;
        rules.population = 64;
        rules.invulnerable = 1;
        rules.enemy_drop_percent = 0;
        /* Sixteen players leave little floor that is five tiles from them all. */
        rules.spawn_clearance = 2;
    }
    return rules;
}
