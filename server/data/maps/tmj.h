/* Parses Tiled's JSON format. A tree takes many times the memory of its text, so the text is
 * measured against the limits first. */
#pragma once

#include "server/data/maps/report.h"

#include <jansson.h>

/* Gives NULL with an error. */
json_t *tmj_parse(const char *bytes, size_t size, MapReport *report);
