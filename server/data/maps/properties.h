/* Reads a map's custom properties, which give its title, its author and its look, and set rules. */
#pragma once

#include "common/rules/drawn/drawn_map.h"
#include "server/data/maps/report.h"

#include <jansson.h>

typedef struct MapProperties {
    MapCaption caption;
    MapRule *rules; /* the caller frees them */
    size_t rule_count;
} MapProperties;

MapProperties map_properties_read(const json_t *root, MapReport *report);

/* NULL for LOOK_OF_GAME. */
const char *map_look_name(MapLook look);
