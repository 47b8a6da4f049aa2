/* Parses Tiled's XML format into the tree that its JSON format would have given, so that one reader
 * serves both. Numbers stay text, and so does a layer's data. Whatever the game has no use for is
 * left out. It expands no entity and opens no file. */
#pragma once

#include "server/data/maps/report.h"

#include <jansson.h>

/* Gives NULL with an error. The tree's `type` is the name of the outermost element. */
json_t *tmx_parse(const char *bytes, size_t size, MapReport *report);
