/* Writes a report as one self-contained web page, which loads no script, font or other resource. */
#pragma once

#include <jansson.h>

void page_write(FILE *out, const json_t *report);
