/* Reads the command line into a set of options. It also collects the words that are not flags,
 * and notices --help and --version even when the rest of the line is wrong. */
#pragma once

#include "common/options/option_set.h"

/* The problem is the first one. The flags after it are still read, so that a program knows where to
 * report the failure. */
bool options_read_flags(Options *options, int argc, char *const *argv, Problem *problem);
