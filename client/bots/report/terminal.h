/* What a stream can show besides plain text. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Whether it is a terminal whose cursor can be moved. */
bool terminal_is_live(FILE *out);

/* The codes that begin and end a warning: both empty in a pipe, or with NO_COLOR set. */
const char *terminal_alarm(FILE *out);
const char *terminal_calm(FILE *out);
