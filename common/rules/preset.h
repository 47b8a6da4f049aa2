/* A preset is a name for a game mode and a set of rules. Hosts choose one with --preset. */
#pragma once

#include "common/rules/game_modes.h"
#include "common/rules/rules.h"

/* The title is what players see. A row's last column names a function in preset.c that changes the
 * default rules. */
/* clang-format off */
#define PRESETS(ROW) \
    /*  constant  name      title       mode           rules */ \
    ROW(SURVIVAL, survival, "Survival", MODE_SURVIVAL, keep_defaults) \
    ROW(CLASSIC,  classic,  "Classic",  MODE_SURVIVAL, open_arena_of_patrollers) \
    ROW(BENCH,    bench,    "Bench",    MODE_SURVIVAL, reference_workload) \
    ROW(CAMPAIGN, campaign, "Campaign", MODE_CAMPAIGN, campaign_rules) \
    ROW(DAILY,    daily,    "Daily run", MODE_CAMPAIGN, daily_campaign)
/* clang-format on */

#define PRESET_CONSTANT(constant, ...) PRESET_##constant,
typedef enum Preset { PRESETS(PRESET_CONSTANT) PRESET_COUNT } Preset;
#undef PRESET_CONSTANT

/* The list ends with NULL, as an option's list of words does. */
extern const char *const preset_names[];

const char *preset_title(Preset preset);
GameModeKind preset_mode(Preset preset);
Rules preset_rules(Preset preset);
