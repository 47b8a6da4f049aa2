/* What the readers of flags, variables and the configuration file have in common: each finds an
 * option by name and offers it a value. The strongest source wins, in whatever order they are
 * read. */
#pragma once

#include "common/options/names.h"

/* Returns the option's index in `settings`, or setting_count if there is none. */
size_t options_position(const Options *options, const char *name);

/* Returns NULL if there is no such option. */
OptionSetting *options_find(Options *options, const char *name);

/* Checks `text`, and stores it unless a stronger source has set the option. The problem names the
 * option as `source` spells it. */
bool option_setting_offer(OptionSetting *setting, OptionSource source, const char *text,
                          Problem *problem);
