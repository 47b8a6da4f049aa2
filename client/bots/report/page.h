/* A report as one web page that needs nothing else: no script, no font and no network. */
#pragma once

#include <jansson.h>

void page_write(FILE *out, const json_t *report);
