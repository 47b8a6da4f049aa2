/* Presets: named sets of rules. */
#pragma once

#include "common/rules/rules.h"

typedef enum Preset { PRESET_SURVIVAL, PRESET_CLASSIC, PRESET_BENCH } Preset;

/* Ends with NULL, for an option. */
extern const char *const preset_names[];

Rules preset_rules(Preset preset);
