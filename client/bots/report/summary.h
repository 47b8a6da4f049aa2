/* Prints a report as the plain-text summary at the end of a run. */
#pragma once

#include <jansson.h>

void summary_print(FILE *out, const json_t *report);
