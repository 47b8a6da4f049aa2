/* Reads a configuration file into a set of options. It stops at the first bad line, and an
 * unknown or repeated key counts as one. */
#pragma once

#include "common/options/option_set.h"

bool options_read_file(Options *options, const char *path, Problem *problem);

/* Takes the value of a `version` line, and refuses a format that is newer than the program's. */
bool options_check_file_version(char *raw_value, int32_t newest, Problem *problem);
