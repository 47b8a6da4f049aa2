/* A program's settings, read by its tables of Options. A flag beats a variable, which beats the
 * configuration file, which beats a preset, which beats the initial value.
 *
 *   flags      --room-size 4   --room-size=4   --spectate   --spectate=off   --help   --version
 *   variables  ARCFIRE_ROOM_SIZE=4; an empty one counts as unset
 *              ARCFIRE_PASSWORD_FILE=/run/secrets/password, for any option that is a secret
 *   file       room_size = 4, in the INI file named by the text option `config`, if there is one
 *
 * Nothing is misread in silence: even a value that is overridden must be valid. */
#pragma once

#include "common/base/option.h"

#include <stdio.h>

enum { OPTIONS_MAX = 256, OPTIONS_MAX_FLAGS = 256, OPTIONS_MAX_ARGUMENTS = 64 };

/* A table and the struct that it fills. Names are unique across a program's groups. */
typedef struct OptionGroup {
    const char *title; /* its heading in --help */
    const Option *table;
    size_t count;
    void *values;
} OptionGroup;

/* What it points to must outlive the Options, as must argv. */
typedef struct OptionsDesc {
    const char *program; /* arcfire-bots */
    const char *usage;   /* follows the program's name; NULL means "[OPTIONS]" */
    const char *summary; /* opens --help; may be NULL */
    const char *footer;  /* closes --help, with its line breaks kept; may be NULL */
    int protocol;        /* the newest version of it that the program speaks, for --version */
    const OptionGroup *groups;
    size_t group_count;
    size_t max_arguments;     /* how many words that are not flags it takes */
    char *const *environment; /* `environ`, or NULL to read no variables */
    /* An unknown variable draws a warning. Tools that run beside a server see its variables. */
    bool owns_variables;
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
typedef struct Setting {
    const Option *option;
    const OptionGroup *group;
    OptionSource source;
} Setting;

typedef struct OptionFlag {
    const Option *option;
    const char *text;
} OptionFlag;

typedef struct Options {
    OptionsDesc desc;
    Setting settings[OPTIONS_MAX];
    size_t setting_count;
    OptionFlag flags[OPTIONS_MAX_FLAGS]; /* in the order given */
    size_t flag_count;
    const char *arguments[OPTIONS_MAX_ARGUMENTS];
    size_t argument_count;
    bool wants_help, wants_version; /* if either is set, nothing else was read */
} Options;

/* Resets every group's values, then reads the flags, the variables and the file. Doubts, such as
 * an unknown variable, go to the log as warnings. There is nothing to free. */
bool options_read(Options *options, OptionsDesc desc, int argc, char *const *argv,
                  Problem *problem);

/* options_read for main(): it also prints the help, the version or the problem. False means that
 * the program has nothing left to do but exit with `code`. */
bool options_start(Options *options, OptionsDesc desc, int argc, char *const *argv, ExitCode *code);

/* Where the value of an option, which must exist, came from. */
OptionSource options_source(const Options *options, const char *name);

/* Sets an option, unless the user has. The name and the text must be valid. */
void options_preset(Options *options, const char *name, const char *text);

/* For a flag that may be repeated: its text the nth time, from 0, or NULL past the last. The
 * option's own value is the last one given. */
const char *options_flag_text(const Options *options, const char *name, size_t nth);

void options_print_help(const Options *options, FILE *out);
void options_print_version(const Options *options, FILE *out);

/* Logs the settings in effect, with secrets hidden. Of the groups after the first it logs only
 * those that have been set. */
void options_log(const Options *options);

/* The settings in effect and their sources, as an INI file that gives the same settings again,
 * except that secrets are hidden. */
void options_print_ini(const Options *options, FILE *out);
