/* Reads the fields of a parsed map, in which a number may be either JSON's or XML's text. */
#pragma once

#include "server/data/maps/report.h"

#include <jansson.h>

/* The low bits of a global tile ID. The others flip or rotate the tile. */
#define TILED_GID_MASK UINT32_C(0x0FFFFFFF)

/* A missing field is 0. One that is not a number, or is absurdly large, is 0 and an error. */
double tiled_number(const json_t *node, const char *key, MapReport *report);

/* As tiled_number, and it must be whole and within MAP_MOST_COORDINATE of 0. */
int32_t tiled_whole(const json_t *node, const char *key, MapReport *report);

bool tiled_flag(const json_t *node, const char *key);

/* Of an object or a tile. Tiled 1.9 saves it as `class`, and other versions as `type`. */
const char *tiled_class(const json_t *node);
