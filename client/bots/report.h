/* A tally as a few lines for a person, and as JSON for a program. */
#pragma once

#include "client/bots/tally.h"

#include <stdio.h>

void report_print(const Tally *tally, FILE *out);

/* False if the write fails. Fields are only ever added while "version" stays the same. */
bool report_write_json(const Tally *tally, FILE *out);
