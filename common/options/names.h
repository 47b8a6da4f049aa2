/* An option has one name, which is spelled differently as a flag, a variable and an INI key.
 * These functions convert between the spellings, and suggest a name for a mistyped one. */
#pragma once

#include "common/options/option_set.h"

#define OPTIONS_VARIABLE_PREFIX "ARCFIRE_"

enum { OPTION_NAME_BYTES = 96 };

typedef struct OptionName {
    char text[OPTION_NAME_BYTES];
} OptionName;

/* A name as the tables spell it, from `length` bytes in any letter case and with any of dashes,
 * dots or spaces for underscores. */
OptionName option_name_from(const char *typed, size_t length);

/* A table's name as `source` spells it: room_size, ARCFIRE_ROOM_SIZE or --room-size. */
OptionName option_name_for(OptionSource source, const char *name);

/* The remedy for an unknown name: the nearest one that `source` can set, or where to look. */
Problem options_suggest(const Options *options, OptionSource source, const char *name);
