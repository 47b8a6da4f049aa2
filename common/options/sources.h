/* Private to the options_*.c files: the three readers, and what they share. */
#pragma once

#include "common/options/options.h"

#define OPTIONS_VARIABLE_PREFIX "ARCFIRE_"
#define OPTIONS_CONFIG_NAME "config" /* the option that names the file */

enum {
    OPTION_NAME_BYTES = 96,
    /* Raise it when a key changes its meaning, so that an older program refuses the newer file. */
    OPTIONS_FILE_VERSION = 1,
};

typedef struct OptionName {
    char text[OPTION_NAME_BYTES];
} OptionName;

bool options_read_flags(Options *options, int argc, char *const *argv, Problem *problem);
bool options_read_variables(Options *options, Problem *problem);
bool options_read_file(Options *options, const char *path, Problem *problem);

/* A name as the tables spell it, from `length` bytes in any letter case and with any of dashes,
 * dots or spaces for underscores. */
OptionName option_name_from(const char *typed, size_t length);

/* A table's name as `source` spells it: room_size, ARCFIRE_ROOM_SIZE or --room-size. */
OptionName option_name_for(OptionSource source, const char *name);

/* The remedy for an unknown name: the nearest one that `source` can set, or where to look. */
Problem options_suggest(const Options *options, OptionSource source, const char *name);

Setting *options_find(Options *options, const char *name);

/* Checks `text`, and stores it unless a stronger source has set the option. The problem names the
 * option as `source` spells it. */
bool setting_offer(Setting *setting, OptionSource source, const char *text, Problem *problem);

/* Whether the option belongs in a configuration file. */
bool option_is_file_key(const Option *option);
