/* Reads a program's settings, as its tables of Options describe them. A flag overrides a
 * variable, which overrides the configuration file, which overrides a preset, which overrides
 * the initial value.
 *
 *   flags      --room-size 4   --room-size=4   --spectate   --spectate=off   --help   --version
 *   variables  ARCFIRE_ROOM_SIZE=4; an empty one counts as unset
 *              ARCFIRE_PASSWORD_FILE=/run/secrets/password, for any option that is a secret
 *   file       room_size = 4, in the INI file named by the text option `config`, if there is one
 *
 * Every value must be valid, even one that is overridden, so a mistake never goes unnoticed. */
#pragma once

#include "common/options/help.h"
#include "common/options/option_set.h"
#include "common/options/print.h"

/* Resets every group's values, then reads the flags, the variables and the file. Doubts, such as
 * an unknown variable, go to the log as warnings. There is nothing to free. */
bool options_read(Options *options, OptionsDesc desc, int argc, char *const *argv,
                  Problem *problem);

/* Prints the help or the version, and gives whether either was asked for. */
bool options_answer(const Options *options);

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
