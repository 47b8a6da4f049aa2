/* Finds the tiles that one of Tiled's objects covers, whatever its shape and rotation. An area
 * covers the tiles whose centres are in it, or else those under its middle. A line covers those
 * that it passes through. */
#pragma once

#include "common/rules/map.h"
#include "server/data/maps/report.h"

#include <jansson.h>

typedef struct MapPoint {
    double x, y;
} MapPoint;

typedef struct ShapeDesc {
    const json_t *object;
    const json_t *tileset; /* of a tile object, or NULL */
    MapPoint offset;       /* of its layer, in pixels */
    MapPoint tile_size;
    void (*cover)(void *context, Tile tile); /* in Tiled's coordinates; a tile may come twice */
    void *context;
    int64_t *steps; /* counts the work, against MAP_MOST_OBJECT_STEPS */
} ShapeDesc;

/* Gives false with an error. */
bool shape_cover(const ShapeDesc *desc, MapReport *report);
