/* Shows the settings that are in effect, in the log or as an INI file. Secrets are never shown. */
#pragma once

#include "common/options/option_set.h"

#include <stdio.h>

/* Logs the settings in effect, with secrets hidden. Of the groups after the first it logs only
 * those that have been set. */
void options_log(const Options *options);

/* The settings in effect and their sources, as an INI file that gives the same settings again. What
 * nobody chose is a comment, so that it goes on following the preset. A secret is hidden, and the
 * file is refused until it has been filled in. */
void options_print_ini(const Options *options, FILE *out);
