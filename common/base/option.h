/* An Option describes one setting: its name, type, range and help. These functions convert its
 * value to and from text. A table of Options is the only description of a program's settings;
 * common/options reads flags, variables and INI keys from that table, and prints --help from it. */
#pragma once

#include "common/base/base.h"

typedef enum OptionType {
    OPTION_SWITCH, /* int32_t, 0 or 1 */
    OPTION_NUMBER, /* int32_t: the number as written times `scale`, rounded */
    OPTION_CHOICE, /* int32_t: the position of one of `words` */
    OPTION_SET,    /* int32_t: bit n for words[n]; written as a list with commas, or "none" */
    OPTION_SEED,   /* uint64_t */
    OPTION_TEXT,   /* char[size] */
} OptionType;

typedef struct Option {
    const char *name; /* room_size, which gives --room-size and ARCFIRE_ROOM_SIZE */
    OptionType type;
    size_t offset;            /* of the value in its group's struct */
    const char *initial;      /* as a user would write it; NULL leaves the value zero */
    const char *unit;         /* stands for the value in --help: N, SECONDS, FILE */
    const char *help;         /* one sentence */
    double min, max;          /* OPTION_NUMBER, as written */
    int32_t scale;            /* OPTION_NUMBER; 0 means 1, and admits only whole numbers */
    const char *const *words; /* OPTION_CHOICE and OPTION_SET; ends with NULL */
    size_t size;              /* OPTION_TEXT, with the terminator */
    bool secret;              /* never printed, not even in an error */
    bool flag_only;           /* no variable and no INI key */
} Option;

/* Stores `text` as the option's value in `values`. On failure the value is untouched, and the
 * problem says what would have been accepted, without naming the option. */
bool option_parse(const Option *option, void *values, const char *text, Problem *problem);

/* The shortest text that option_parse turns back into the same value. */
void option_format(const Option *option, const void *values, char *text, size_t size);

/* For the four types that are held in an int32_t. option_store refuses a value that option_parse
 * could not have produced. */
int32_t option_load(const Option *option, const void *values);
bool option_store(const Option *option, void *values, int32_t value);

/* For two structs of the kind that the option describes. */
bool option_equal(const Option *option, const void *values, const void *other_values);
void option_copy(const Option *option, void *to, const void *from);

/* Sets every option of a table to its initial value. */
void option_table_reset(const Option *table, size_t count, void *values);

/* The option with exactly this name, or NULL. */
const Option *option_table_find(const Option *table, size_t count, const char *name);
