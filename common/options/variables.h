/* Reads the ARCFIRE_* environment variables into a set of options, including secrets that a
 * *_FILE variable points to. A bad value is an error, but an unknown variable is at most a
 * warning. */
#pragma once

#include "common/options/option_set.h"

bool options_read_variables(Options *options, Problem *problem);
