/* Prints --help and --version. The help is made from the program's tables of options, so it
 * cannot disagree with what the program accepts. */
#pragma once

#include "common/options/option_set.h"

#include <stdio.h>

void options_print_help(const Options *options, FILE *out);
void options_print_version(const Options *options, FILE *out);
