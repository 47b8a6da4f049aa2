/* Detects whether an output stream is a terminal that supports colour and cursor movement, so
 * that pipes and logs get plain text. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Whether it is a terminal whose cursor can be moved. */
bool terminal_is_live(FILE *out);

/* The codes that begin and end a warning: both empty in a pipe, or with NO_COLOR set. */
const char *terminal_warning_start(FILE *out);
const char *terminal_warning_end(FILE *out);
