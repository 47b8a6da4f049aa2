/* A report as the text that ends a run. */
#pragma once

#include <jansson.h>

void summary_print(FILE *out, const json_t *report);
