#include "server/data/maps/layers.h"

#include "server/data/json_fields.h"
#include "server/data/maps/map_limits.h"
#include "server/data/maps/tile_data.h"
#include "server/data/maps/tiled_fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct LayerWalk {
    const json_t *root;
    const LayerVisitor *visitor;
    MapReport *report;
    MapPoint tile_size;
    int64_t unpacked_bytes, objects, steps;
} LayerWalk;

/* What a layer passes down to all that is in it. */
typedef struct LayerScope {
    const char *name;
    MapRole role;
    MapPoint offset; /* in pixels */
    int depth;
} LayerScope;

static bool visit_block(LayerWalk *walk, const json_t *layer, const json_t *block, Tile corner,
                        const Stroke *stroke)
{
    MapReport *report = walk->report;
    int64_t width = tiled_whole(block, "width", report),
            height = tiled_whole(block, "height", report);
    if (block == layer && !json_object_get(layer, "width")) {
        width = tiled_whole(walk->root, "width", report);
        height = tiled_whole(walk->root, "height", report);
    }
    if (width < 0 || height < 0)
        return map_error(report, "the layer %s has a negative size", map_quote(stroke->layer).text);
    walk->unpacked_bytes += width * height * (int64_t)sizeof(uint32_t);
    if (walk->unpacked_bytes > MAP_MOST_UNPACKED_BYTES)
        return map_error(report,
                         "its tile layers unpack to more than %d MiB: make it smaller, or merge "
                         "some layers",
                         MAP_MOST_UNPACKED_BYTES / MEBIBYTE);
    if (report->errors)
        return false;
    uint32_t *gids = allocate((size_t)(width * height) + 1, sizeof *gids);
    Problem why;
    if (!tile_data_decode(layer, json_object_get(block, "data"), gids, (size_t)(width * height),
                          &why))
        map_error(report, "the layer %s %s: save the map again in Tiled",
                  map_quote(stroke->layer).text, why.text);
    for (int64_t i = 0; !report->errors && i < width * height; i++)
        if (gids[i] & TILED_GID_MASK)
            walk->visitor->on_tile(
                walk->visitor->context, stroke,
                (Tile){corner.x + (int32_t)(i % width), corner.y + (int32_t)(i / width)});
    free(gids);
    return !report->errors;
}

static bool is_blank(const json_t *data)
{
    const char *text = json_string_value(data);
    return text ? !text[strspn(text, " \t\r\n")] : json_array_size(data) == 0;
}

static void end_stroke(const LayerWalk *walk, const Stroke *stroke)
{
    if (walk->visitor->on_stroke_end && !walk->report->errors)
        walk->visitor->on_stroke_end(walk->visitor->context, stroke);
}

/* It may be decoration or a spare copy, so its role is not guessed. */
static void warn_of_unused_tiles(LayerWalk *walk, const char *layer)
{
    MapRole hint = role_of_any_word(layer);
    if (hint != ROLE_NONE)
        map_warning(walk->report,
                    "the layer %s is ignored: if each of its tiles is %s, drop the other words "
                    "from its name, and otherwise name it something else",
                    map_quote(layer).text, role_noun(hint));
}

static void visit_tiles(LayerWalk *walk, const json_t *layer, const LayerScope *scope)
{
    MapReport *report = walk->report;
    if (scope->role == ROLE_NONE && !walk->visitor->is_measuring) {
        warn_of_unused_tiles(walk, scope->name);
        return;
    }
    MapPoint shift = {scope->offset.x / walk->tile_size.x, scope->offset.y / walk->tile_size.y};
    if (fabs(shift.x) > MAP_MOST_COORDINATE || fabs(shift.y) > MAP_MOST_COORDINATE) {
        map_error(report, "the layer %s is more than %d tiles away: reset its offset",
                  map_quote(scope->name).text, MAP_MOST_COORDINATE);
        return;
    }
    Tile origin = {(int32_t)floor(shift.x + 0.5), (int32_t)floor(shift.y + 0.5)};
    Stroke stroke = {scope->role, false, scope->name};
    const json_t *chunks = json_object_get(layer, "chunks");
    for (size_t i = 0; !report->errors && i < json_array_size(chunks); i++) {
        const json_t *chunk = json_array_get(chunks, i);
        Tile corner = {origin.x + tiled_whole(chunk, "x", report),
                       origin.y + tiled_whole(chunk, "y", report)};
        visit_block(walk, layer, chunk, corner, &stroke);
    }
    bool is_empty = tiled_flag(walk->root, "infinite") && is_blank(json_object_get(layer, "data"));
    if (!chunks && !is_empty)
        visit_block(walk, layer, layer,
                    (Tile){origin.x + tiled_whole(layer, "startx", report),
                           origin.y + tiled_whole(layer, "starty", report)},
                    &stroke);
    end_stroke(walk, &stroke);
}

/* The tileset that a tile object's tile is from. Only one that is embedded has more than a name. */
static const json_t *find_tileset(LayerWalk *walk, uint32_t gid, double *local_id)
{
    const json_t *tilesets = json_object_get(walk->root, "tilesets"), *found = NULL;
    for (size_t i = 0; gid && i < json_array_size(tilesets); i++, walk->steps++) {
        double first = tiled_number(json_array_get(tilesets, i), "firstgid", walk->report);
        if (first <= gid && (!found || gid - first < *local_id)) {
            found = json_array_get(tilesets, i);
            *local_id = gid - first;
        }
    }
    return found;
}

static const char *class_of_tile(LayerWalk *walk, const json_t *tileset, double local_id)
{
    const json_t *tiles = json_object_get(tileset, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++, walk->steps++)
        if (tiled_number(json_array_get(tiles, i), "id", walk->report) == local_id)
            return tiled_class(json_array_get(tiles, i));
    /* Before Tiled 1.2, JSON has the tiles by their IDs. */
    char key[sizeof "-1000000000000"];
    snprintf(key, sizeof key, "%.0f", local_id);
    return tiled_class(json_object_get(tiles, key));
}

/* A template's file is never opened, but its name often says what it is. */
static MapRole role_of_template(const char *path)
{
    for (const char *slash; (slash = strpbrk(path, "/\\"));)
        path = slash + 1;
    PlainName stem;
    text_copy(stem.text, MIN(strcspn(path, ".") + 1, sizeof stem.text), path);
    return role_of_name(stem.text);
}

static MapRole role_of_object(const json_t *object, const char *tile_class, MapRole of_layer)
{
    /* A text is a label, and is often named for what it labels. */
    if (json_object_get(object, "text"))
        return role_of_name(tiled_class(object));
    MapRole roles[] = {role_of_name(tiled_class(object)), role_of_name(field_text(object, "name")),
                       role_of_name(tile_class), role_of_template(field_text(object, "template")),
                       of_layer};
    for (size_t i = 0; i < COUNT_OF(roles); i++)
        if (roles[i] != ROLE_NONE)
            return roles[i];
    return ROLE_NONE;
}

static void warn_of_object(LayerWalk *walk, const json_t *object, const LayerScope *scope,
                           MapRole role)
{
    const char *name = tiled_class(object)[0] ? tiled_class(object) : field_text(object, "name");
    double x = tiled_number(object, "x", walk->report) + scope->offset.x;
    double y = tiled_number(object, "y", walk->report) + scope->offset.y;
    Problem which;
    problem_set(&which, "the object %s%sat %.0f, %.0f on the layer %s",
                name[0] ? map_quote(name).text : "", name[0] ? " " : "",
                floor(x / walk->tile_size.x), floor(y / walk->tile_size.y),
                map_quote(scope->name).text);
    bool is_decoration = json_object_get(object, "text") || json_object_get(object, "gid");
    bool has_shape = json_object_get(object, "width") || json_object_get(object, "polygon") ||
                     json_object_get(object, "polyline") || json_object_get(object, "point");
    if (field_text(object, "template")[0] && (role == ROLE_NONE || !has_shape))
        map_warning(walk->report,
                    "%s comes from a template, which the server does not read, so it is %s: "
                    "right-click it and choose Detach",
                    which.text, role == ROLE_NONE ? "ignored" : "taken as a point");
    else if (role == ROLE_NONE && !is_decoration)
        map_warning(walk->report, "%s is ignored: to use it, name it start, enemy, bounds or lane",
                    which.text);
}

typedef struct ObjectStroke {
    const LayerVisitor *visitor;
    Stroke stroke;
} ObjectStroke;

static void pass_tile(void *context, Tile tile)
{
    const ObjectStroke *object = context;
    object->visitor->on_tile(object->visitor->context, &object->stroke, tile);
}

/* A patroller or a dodger with a size is where it goes, and a point or a tile is where it appears.
 */
static MapRole role_for_shape(LayerWalk *walk, const json_t *object, MapRole role)
{
    bool has_size = tiled_number(object, "width", walk->report) > walk->tile_size.x ||
                    tiled_number(object, "height", walk->report) > walk->tile_size.y;
    bool is_zone = (has_size && !json_object_get(object, "gid")) ||
                   json_object_get(object, "polygon") || json_object_get(object, "polyline");
    if (is_zone && role == ROLE_PATROLLER)
        return ROLE_BOUNDS;
    return is_zone && role == ROLE_DODGER ? ROLE_LANE : role;
}

static void visit_object(LayerWalk *walk, const json_t *object, const LayerScope *scope)
{
    if (++walk->objects > MAP_MOST_OBJECTS) {
        map_error(walk->report, "it has more than %d objects: remove some", MAP_MOST_OBJECTS);
        return;
    }
    uint32_t gid = (uint32_t)(int64_t)tiled_number(object, "gid", walk->report) & TILED_GID_MASK;
    double local_id = 0;
    const json_t *tileset =
        walk->steps <= MAP_MOST_OBJECT_STEPS ? find_tileset(walk, gid, &local_id) : NULL;
    MapRole role = role_of_object(object, class_of_tile(walk, tileset, local_id), scope->role);
    if (!walk->visitor->is_measuring)
        warn_of_object(walk, object, scope, role);
    if (role == ROLE_NONE)
        return;
    ObjectStroke target = {walk->visitor, {role_for_shape(walk, object, role), true, scope->name}};
    shape_cover(&(ShapeDesc){object, tileset, scope->offset, walk->tile_size, pass_tile, &target,
                             &walk->steps},
                walk->report);
    end_stroke(walk, &target.stroke);
}

static LayerScope scope_of(LayerWalk *walk, const json_t *layer, const LayerScope *outer)
{
    MapReport *report = walk->report;
    LayerScope scope = {field_text(layer, "name"), role_of_name(field_text(layer, "name")),
                        outer->offset, outer->depth + 1};
    if (scope.role == ROLE_NONE)
        scope.role = role_of_name(field_text(layer, "class"));
    if (scope.role == ROLE_NONE)
        scope.role = outer->role;
    scope.offset.x += tiled_number(layer, "offsetx", report);
    scope.offset.y += tiled_number(layer, "offsety", report);
    /* Early versions could move a layer by whole tiles. */
    scope.offset.x += tiled_number(layer, "x", report) * walk->tile_size.x;
    scope.offset.y += tiled_number(layer, "y", report) * walk->tile_size.y;
    return scope;
}

/* NOLINTNEXTLINE(misc-no-recursion): MAP_MOST_GROUP_NESTING bounds it */
static void visit_group(LayerWalk *walk, const json_t *group, const LayerScope *outer)
{
    if (outer->depth > MAP_MOST_GROUP_NESTING)
        map_error(walk->report, "its groups are nested more than %d deep: flatten them",
                  MAP_MOST_GROUP_NESTING);
    const json_t *layers = json_object_get(group, "layers");
    for (size_t i = 0; !walk->report->errors && i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i),
                     *objects = json_object_get(layer, "objects");
        const char *type = field_text(layer, "type");
        LayerScope scope = scope_of(walk, layer, outer);
        if (strcmp(type, "imagelayer") == 0)
            scope.role = ROLE_NONE;
        if (walk->visitor->on_layer)
            walk->visitor->on_layer(walk->visitor->context, scope.name, scope.role);
        if (strcmp(type, "group") == 0)
            visit_group(walk, layer, &scope);
        else if (strcmp(type, "tilelayer") == 0)
            visit_tiles(walk, layer, &scope);
        for (size_t j = 0; !walk->report->errors && j < json_array_size(objects); j++)
            visit_object(walk, json_array_get(objects, j), &scope);
    }
}

bool layers_visit(const json_t *root, const LayerVisitor *visitor, MapReport *report)
{
    LayerWalk walk = {root, visitor, report,
                      .tile_size = {tiled_number(root, "tilewidth", report),
                                    tiled_number(root, "tileheight", report)}};
    if (!report->errors && (walk.tile_size.x < 1 || walk.tile_size.y < 1))
        map_error(report, "its tiles have no size: set Tile Width and Tile Height in Tiled");
    if (!report->errors)
        visit_group(&walk, root, &(LayerScope){"", ROLE_NONE, {0, 0}, 0});
    return !report->errors;
}
