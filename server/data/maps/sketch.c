#include "server/data/maps/sketch.h"

#include "common/base/text.h"
#include "server/data/json_fields.h"
#include "server/data/maps/layers.h"
#include "server/data/maps/map_limits.h"
#include "server/data/maps/tiled_fields.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LIST_BYTES = 280 };

typedef struct Painter {
    Sketch *sketch;
    MapReport *report;
    bool has_walls;
    Problem layers;

    /* Of the stroke under way. */
    TileSpan inside, outside, floor;
} Painter;

static bool is_zone(MapRole role)
{
    return role == ROLE_BOUNDS || role == ROLE_LANE;
}

static bool is_mark(MapRole role)
{
    return role < ROLE_WALL;
}

/* A zone may overhang the edge, so it has no say in where that is. */
static void measure_tile(void *context, const Stroke *stroke, Tile tile)
{
    TileSpan *span = context;
    if (!is_zone(stroke->role))
        *span = span_with(*span, tile);
}

static bool find_size(Sketch *sketch, const json_t *root, MapReport *report)
{
    bool is_infinite = tiled_flag(root, "infinite");
    TileSpan span = SPAN_EMPTY;
    if (!is_infinite) {
        span = (TileSpan){.max = {tiled_whole(root, "width", report) - 1,
                                  tiled_whole(root, "height", report) - 1}};
    } else if (layers_visit(root, &(LayerVisitor){&span, measure_tile, .is_measuring = true},
                            report) &&
               span_is_empty(span)) {
        map_error(report, "it is an infinite map with nothing on it: draw its walls");
    }
    if (report->errors)
        return false;
    int32_t width = span.max.x - span.min.x + 1, height = span.max.y - span.min.y + 1;
    if (MAX(width, height) > MAP_MAX_SIDE && is_infinite)
        return map_error(report,
                         "its tiles span %d by %d, from %d, %d to %d, %d, but a side can be at "
                         "most %d: erase the far ones",
                         width, height, span.min.x, span.min.y, span.max.x, span.max.y,
                         MAP_MAX_SIDE);
    if (MAX(width, height) > MAP_MAX_SIDE || MIN(width, height) < MAP_LEAST_SIDE)
        return map_error(report, "it is %d by %d tiles, but each side must be from %d to %d: %s",
                         width, height, MAP_LEAST_SIDE, MAP_MAX_SIDE,
                         is_infinite ? "draw a wall round the whole arena"
                                     : "use Map > Resize Map in Tiled");
    *sketch = (Sketch){width, height, span.min,
                       .tiles = allocate((size_t)width * (size_t)height, sizeof *sketch->tiles),
                       .zones = allocate(MAP_MOST_ZONES, sizeof *sketch->zones)};
    return true;
}

static void add_to_list(Problem *list, const char *name)
{
    size_t used = strlen(list->text);
    if (used < LIST_BYTES)
        text_append(list->text, sizeof list->text, ", ", map_quote(name).text);
    else if (list->text[used - 1] == '"')
        text_append(list->text, sizeof list->text, " ", "and more");
}

static void note_layer(void *context, const char *name, MapRole role)
{
    Painter *painter = context;
    painter->has_walls |= role == ROLE_WALL;
    add_to_list(&painter->layers, name);
    if (role == ROLE_NONE)
        add_to_list(&painter->sketch->unused_layers, name);
}

static void paint_tile(void *context, const Stroke *stroke, Tile tile)
{
    Painter *painter = context;
    Sketch *sketch = painter->sketch;
    tile = (Tile){tile.x - sketch->origin.x, tile.y - sketch->origin.y};
    if (tile.x < 0 || tile.y < 0 || tile.x >= sketch->width || tile.y >= sketch->height) {
        painter->outside = span_with(painter->outside, tile);
        return;
    }
    painter->inside = span_with(painter->inside, tile);
    painter->has_walls |= stroke->role == ROLE_WALL;
    uint16_t *bits = &sketch->tiles[tile.y * sketch->width + tile.x];
    bool is_open = !(*bits & (SKETCH_WALL | SKETCH_CRATE));
    if (is_open)
        painter->floor = span_with(painter->floor, tile);
    if (!is_zone(stroke->role) && (is_open || !is_mark(stroke->role)))
        *bits |= (uint16_t)(1 << stroke->role);
}

static void add_zone(Painter *painter, const Stroke *stroke)
{
    Sketch *sketch = painter->sketch;
    if (!stroke->is_object)
        map_error(painter->report,
                  "the layer %s holds tiles, but %s must be an object: draw a rectangle on an "
                  "object layer",
                  map_quote(stroke->layer).text, role_noun(stroke->role));
    else if (sketch->zone_count == MAP_MOST_ZONES)
        map_error(painter->report, "it has more than %d bounds and lanes: remove some",
                  MAP_MOST_ZONES);
    else
        sketch->zones[sketch->zone_count++] = (SketchZone){stroke->role, painter->inside};
}

static void check_stroke(Painter *painter, const Stroke *stroke)
{
    Sketch *sketch = painter->sketch;
    TileSpan inside = painter->inside;
    const char *noun = role_noun(stroke->role);
    if (!span_is_empty(painter->outside) && !stroke->is_object)
        map_warning(painter->report,
                    "the layer %s has tiles outside the map, at %s, which are left out: reset its "
                    "offset",
                    map_quote(stroke->layer).text, sketch_place(sketch, painter->outside).text);
    else if (!span_is_empty(painter->outside) && span_is_empty(inside))
        map_error(painter->report, "%s at %s is outside the map: move it in", noun,
                  sketch_place(sketch, painter->outside).text);
    if (span_is_empty(inside))
        return;
    if (is_zone(stroke->role)) {
        add_zone(painter, stroke);
    } else if (is_mark(stroke->role) && span_is_empty(painter->floor)) {
        uint16_t *bits = &sketch->tiles[inside.min.y * sketch->width + inside.min.x];
        *bits |= SKETCH_FAULT;
        map_error(painter->report, "%s at %s is inside a %s: move it onto the floor", noun,
                  sketch_place(sketch, inside).text, *bits & SKETCH_WALL ? "wall" : "crate");
    }
}

static void end_stroke(void *context, const Stroke *stroke)
{
    Painter *painter = context;
    check_stroke(painter, stroke);
    painter->inside = painter->outside = painter->floor = SPAN_EMPTY;
}

static void paint_solid_tile(void *context, const Stroke *stroke, Tile tile)
{
    if (stroke->role == ROLE_WALL || stroke->role == ROLE_CRATE)
        paint_tile(context, stroke, tile);
}

/* The walls and crates go first, so that a mark knows what it is on in any order of layers. That
 * pass also finds all that is wrong with the layers themselves. */
static bool paint(Painter *painter, const json_t *root)
{
    LayerVisitor solids = {painter, paint_solid_tile, .on_layer = note_layer};
    if (!layers_visit(root, &solids, painter->report))
        return false;
    if (!painter->has_walls)
        return map_error(painter->report,
                         "it has no layer called walls%s%s: give that name to the tile layer that "
                         "holds the walls",
                         painter->layers.text[0] ? ", only " : ", nor any other",
                         painter->layers.text);
    painter->inside = painter->outside = painter->floor = SPAN_EMPTY;
    MapReport *repeats = allocate(1, sizeof *repeats);
    layers_visit(root, &(LayerVisitor){painter, paint_tile, .on_stroke_end = end_stroke}, repeats);
    free(repeats);
    return true;
}

bool sketch_read(Sketch *sketch, const json_t *root, MapReport *report)
{
    *sketch = (Sketch){0};
    const char *orientation = field_text(root, "orientation");
    if (orientation[0] && strcmp(orientation, "orthogonal") != 0)
        return map_error(report,
                         "its orientation is %s, but the game's tiles are square: in Tiled's Map "
                         "Properties, set Orientation to Orthogonal",
                         map_quote(orientation).text);
    if (find_size(sketch, root, report) &&
        paint(&(Painter){.sketch = sketch, .report = report}, root))
        return true;
    sketch_destroy(sketch);
    return false;
}

void sketch_destroy(Sketch *sketch)
{
    free(sketch->tiles);
    free(sketch->zones);
    *sketch = (Sketch){0};
}

PlaceName sketch_place(const Sketch *sketch, TileSpan span)
{
    PlaceName place;
    Tile origin = sketch->origin;
    int used = snprintf(place.text, sizeof place.text, "%d, %d", origin.x + span.min.x,
                        origin.y + span.min.y);
    if (!tile_equal(span.min, span.max))
        snprintf(place.text + used, sizeof place.text - (size_t)used, " to %d, %d",
                 origin.x + span.max.x, origin.y + span.max.y);
    return place;
}
