/* Walks a parsed map's layers, through its groups, and reports each tile and object with its role.
 * Hidden ones count too, since authors hide layers to see what is under them. */
#pragma once

#include "server/data/maps/roles.h"
#include "server/data/maps/shapes.h"

/* A run of tiles that have one source: a tile layer, or an object. */
typedef struct Stroke {
    MapRole role;
    bool is_object;
    const char *layer; /* its name */
} Stroke;

typedef struct LayerVisitor {
    void *context;
    /* Tiles are in Tiled's coordinates. */
    void (*on_tile)(void *context, const Stroke *stroke, Tile tile);
    /* Each may be NULL. The first follows a stroke's tiles, and the second is for every layer. */
    void (*on_stroke_end)(void *context, const Stroke *stroke);
    void (*on_layer)(void *context, const char *name, MapRole role);
    /* It also gets the tiles of tile layers that have no role, and nothing draws a warning. */
    bool is_measuring;
} LayerVisitor;

/* Stops at the first error. */
bool layers_visit(const json_t *root, const LayerVisitor *visitor, MapReport *report);
