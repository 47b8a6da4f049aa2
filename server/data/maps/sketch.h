/* A sketch is a map as its author drew it, on one grid, before anything has been checked. Its rows
 * run from the top down, as they do in both Tiled and the game. */
#pragma once

#include "server/data/maps/report.h"
#include "server/data/maps/roles.h"

#include <jansson.h>

enum {
    /* The bits below these are the marks, by MapMark. */
    SKETCH_WALL = 1 << ROLE_WALL,
    SKETCH_CRATE = 1 << ROLE_CRATE,
    SKETCH_MARKS = SKETCH_WALL - 1,
    SKETCH_UNREACHABLE = 1 << ROLE_NONE,
    SKETCH_FAULT = 2 << ROLE_NONE, /* an error names this tile */
};

/* Both corners are inside. */
typedef struct TileSpan {
    Tile min, max;
} TileSpan;

typedef struct SketchZone {
    MapRole role; /* ROLE_BOUNDS or ROLE_LANE */
    TileSpan span;
} SketchZone;

/* Its tiles count from 0 at the top left. All zeros is a sketch with none. */
typedef struct Sketch {
    int32_t width, height;
    Tile origin; /* what Tiled calls the top left tile */
    uint16_t *tiles;
    SketchZone *zones;
    int32_t zone_count;
    Problem unused_layers; /* their names, as a list */
} Sketch;

/* Gives false, and an empty sketch, if an error leaves nothing to check or to show. */
bool sketch_read(Sketch *sketch, const json_t *root, MapReport *report);
void sketch_destroy(Sketch *sketch);

static inline Tile sketch_tile(const Sketch *sketch, int32_t index)
{
    return (Tile){index % sketch->width, index / sketch->width};
}

typedef struct PlaceName {
    char text[64];
} PlaceName;

/* "12, 7", as Tiled's status bar has it; or "12, 7 to 15, 9". */
PlaceName sketch_place(const Sketch *sketch, TileSpan span);

static inline TileSpan span_with(TileSpan span, Tile tile)
{
    return (TileSpan){{MIN(span.min.x, tile.x), MIN(span.min.y, tile.y)},
                      {MAX(span.max.x, tile.x), MAX(span.max.y, tile.y)}};
}

#define SPAN_EMPTY ((TileSpan){{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}})

static inline bool span_is_empty(TileSpan span)
{
    return span.min.x > span.max.x;
}
