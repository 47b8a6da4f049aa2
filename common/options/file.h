/* Reads a configuration file into a set of options. It stops at the first bad line, and an
 * unknown or repeated key counts as one. */
#pragma once

#include "common/options/option_set.h"

bool options_read_file(Options *options, const char *path, Problem *problem);
