/* The state that options.h fills in: a program's tables of options, and where each value came
 * from. The readers and printers in this folder share it. Programs include options.h instead. */
#pragma once

#include "common/base/option.h"

#include <string.h>

#define OPTIONS_CONFIG_NAME "config" /* the option that names the file */

#define OPTIONS_HIDDEN "(hidden)" /* stands for a secret that is not shown */

/* Raise it when a key changes its meaning, so that an older program refuses the newer file. */
enum { OPTIONS_FILE_VERSION = 1 };

enum { OPTIONS_MAX = 256, OPTIONS_MAX_FLAGS = 256, OPTIONS_MAX_ARGUMENTS = 256 };

/* A table and the struct that it fills. Names are unique across a program's groups. */
typedef struct OptionGroup {
    const char *title; /* its heading in --help */
    const Option *table;
    size_t count;
    void *values;
} OptionGroup;

/* What it points to must outlive the Options, as must argv. */
typedef struct OptionsDesc {
    const char *program;   /* arcfire-bots */
    const char *usage;     /* follows the program's name; NULL means "[OPTIONS]" */
    const char *summary;   /* opens --help; may be NULL */
    const char *footer;    /* closes --help, with its line breaks kept; may be NULL */
    const char *name_hint; /* where to find the options' names; NULL means in --help */
    int protocol;          /* the newest version of it that the program speaks, for --version */
    const OptionGroup *groups;
    size_t group_count;
    size_t max_arguments;     /* how many words that are not flags it takes */
    char *const *environment; /* `environ`, or NULL to read no variables */
    /* An unknown variable draws a warning. Tools that run beside a server see its variables. */
    bool owns_variables;
    /* If set, it sees each heading of the file that is not part of an option's name. */
    void (*check_heading)(const char *path, int line_number, const char *heading);
} OptionsDesc;

/* Weakest first. */
typedef enum OptionSource {
    SOURCE_INITIAL,
    SOURCE_PRESET,
    SOURCE_FILE,
    SOURCE_VARIABLE,
    SOURCE_FLAG,
} OptionSource;

/* One option, with where its value is kept and where it came from. */
typedef struct OptionSetting {
    const Option *option;
    const OptionGroup *group;
    OptionSource source;
    bool overrides_file; /* a stronger source has set a value other than the file's */
} OptionSetting;

typedef struct OptionFlag {
    const Option *option;
    const char *text;
} OptionFlag;

typedef struct Options {
    OptionsDesc desc;
    OptionSetting settings[OPTIONS_MAX];
    size_t setting_count;
    OptionFlag flags[OPTIONS_MAX_FLAGS]; /* in the order given */
    size_t flag_count;
    const char *arguments[OPTIONS_MAX_ARGUMENTS];
    size_t argument_count;
    bool wants_help, wants_version; /* if either is set, nothing else was read */
} Options;

/* Whether the option belongs in a configuration file. */
static inline bool option_is_file_key(const Option *option)
{
    return !option->flag_only && strcmp(option->name, OPTIONS_CONFIG_NAME) != 0;
}
