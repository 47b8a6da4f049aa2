#include "server/data/maps/shapes.h"

#include "server/data/json_fields.h"
#include "server/data/maps/map_limits.h"
#include "server/data/maps/tiled_fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROUND_POINTS = 64, SAMPLES_PER_TILE = 4 };

/* Rotation is not exact, and must not move a point on a grid line to the tile before. */
#define GRAIN (1.0 / 65536)

typedef struct Outline {
    MapPoint *points;
    size_t count, capacity;
} Outline;

static void add_point(Outline *outline, double x, double y)
{
    if (outline->count == outline->capacity) {
        outline->capacity = MAX(2 * outline->capacity, ROUND_POINTS);
        outline->points = reallocate(outline->points, outline->capacity, sizeof(MapPoint));
    }
    outline->points[outline->count++] = (MapPoint){x, y};
}

/* XML has "0,0 32,-16", and JSON an array of objects. */
static void add_listed_points(Outline *outline, const json_t *list, MapReport *report)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        add_point(outline, tiled_number(json_array_get(list, i), "x", report),
                  tiled_number(json_array_get(list, i), "y", report));
    for (const char *text = json_string_value(list); text && text[strspn(text, " ")];) {
        char *comma, *end = NULL;
        double x = strtod(text, &comma), y = *comma == ',' ? strtod(comma + 1, &end) : 0;
        if (!end || end == comma + 1) {
            map_error(report, "an object has %s among its points: save the map again in Tiled",
                      map_quote(text).text);
            return;
        }
        add_point(outline, x, y);
        text = end;
    }
}

/* A box whose corners are quarters of an ellipse with these radii. */
static void add_rounded_box(Outline *outline, MapPoint size, MapPoint radius)
{
    for (int i = 0; i < ROUND_POINTS; i++) {
        double angle = 2 * M_PI * (i + 0.5) / ROUND_POINTS, x = cos(angle), y = sin(angle);
        add_point(outline, (x > 0 ? size.x - radius.x : radius.x) + x * radius.x,
                  (y > 0 ? size.y - radius.y : radius.y) + y * radius.y);
    }
}

/* Where a tile object's position is within it, as shares of its size. */
static MapPoint anchor_of(const json_t *tileset)
{
    char alignment[sizeof "bottomright"];
    text_copy(alignment, sizeof alignment, field_text(tileset, "objectalignment"));
    if (!alignment[0] || strcmp(alignment, "unspecified") == 0)
        return (MapPoint){0, 1};
    return (MapPoint){0.5 + 0.5 * (!!strstr(alignment, "right") - !!strstr(alignment, "left")),
                      0.5 + 0.5 * (!!strstr(alignment, "bottom") - !!strstr(alignment, "top"))};
}

static void add_box(Outline *outline, const ShapeDesc *desc, MapReport *report)
{
    const json_t *object = desc->object;
    MapPoint size = {tiled_number(object, "width", report), tiled_number(object, "height", report)};
    MapPoint anchor = {0, 0};
    if (tiled_number(object, "gid", report) != 0) {
        anchor = anchor_of(desc->tileset);
        /* Early versions save no size for a tile object. */
        if (size.x == 0 || size.y == 0)
            size = (MapPoint){tiled_number(desc->tileset, "tilewidth", report),
                              tiled_number(desc->tileset, "tileheight", report)};
        if (size.x == 0 || size.y == 0)
            size = desc->tile_size;
    }
    double radius = MIN(size.x, size.y) / 2;
    if (tiled_flag(object, "point") || (size.x == 0 && size.y == 0))
        add_point(outline, 0, 0);
    else if (radius > 0 && tiled_flag(object, "ellipse"))
        add_rounded_box(outline, size, (MapPoint){size.x / 2, size.y / 2});
    else if (radius > 0 && tiled_flag(object, "capsule"))
        add_rounded_box(outline, size, (MapPoint){radius, radius});
    else
        for (int corner = 0; corner < 4; corner++)
            add_point(outline, ((corner == 1 || corner == 2) - anchor.x) * size.x,
                      ((corner >= 2) - anchor.y) * size.y);
}

/* From pixels around the object's position to tiles. */
static bool place(Outline *outline, const ShapeDesc *desc, MapReport *report)
{
    double x = tiled_number(desc->object, "x", report) + desc->offset.x;
    double y = tiled_number(desc->object, "y", report) + desc->offset.y;
    double angle = tiled_number(desc->object, "rotation", report) * M_PI / 180;
    for (MapPoint *at = outline->points; at < outline->points + outline->count; at++) {
        MapPoint turned = {at->x * cos(angle) - at->y * sin(angle),
                           at->x * sin(angle) + at->y * cos(angle)};
        at->x = round((x + turned.x) / desc->tile_size.x / GRAIN) * GRAIN;
        at->y = round((y + turned.y) / desc->tile_size.y / GRAIN) * GRAIN;
        if (!(fabs(at->x) <= MAP_MOST_COORDINATE && fabs(at->y) <= MAP_MOST_COORDINATE))
            return map_error(report, "the object %s is more than %d tiles away: remove it",
                             map_quote(field_text(desc->object, "name")).text, MAP_MOST_COORDINATE);
    }
    return true;
}

static bool spend(const ShapeDesc *desc, double steps)
{
    *desc->steps += (int64_t)steps;
    return *desc->steps <= MAP_MOST_OBJECT_STEPS;
}

static void cover_point(const ShapeDesc *desc, double x, double y)
{
    desc->cover(desc->context, (Tile){(int32_t)floor(x), (int32_t)floor(y)});
}

/* The ends are not sampled, so a line that stops on a grid line stays out of the next tile. */
static void cover_line(const ShapeDesc *desc, const Outline *line)
{
    for (const MapPoint *from = line->points; from + 1 < line->points + line->count; from++) {
        MapPoint way = {from[1].x - from->x, from[1].y - from->y};
        int32_t samples = (int32_t)(MAX(fabs(way.x), fabs(way.y)) * SAMPLES_PER_TILE) + 1;
        if (!spend(desc, samples))
            return;
        for (int32_t i = 0; i < samples; i++)
            cover_point(desc, from->x + way.x * (i + 0.5) / samples,
                        from->y + way.y * (i + 0.5) / samples);
    }
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* By the even-odd rule. Gives how many tiles. */
static int64_t cover_row(const ShapeDesc *desc, const Outline *area, int32_t row, double *crossings)
{
    double y = row + 0.5;
    size_t count = 0;
    for (size_t i = 0; i < area->count; i++) {
        MapPoint a = area->points[i], b = area->points[(i + 1) % area->count];
        if ((a.y <= y) != (b.y <= y))
            crossings[count++] = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
    }
    qsort(crossings, count, sizeof *crossings, by_value);
    int64_t covered = 0;
    for (size_t i = 0; i + 1 < count; i += 2) {
        int32_t x = (int32_t)ceil(crossings[i] - 0.5), end = (int32_t)ceil(crossings[i + 1] - 0.5);
        for (bool may = spend(desc, end - x); may && x < end; x++, covered++)
            desc->cover(desc->context, (Tile){x, row});
    }
    return covered;
}

static void cover_area(const ShapeDesc *desc, const Outline *area)
{
    MapPoint min = area->points[0], max = min;
    for (const MapPoint *at = area->points; at < area->points + area->count; at++) {
        min = (MapPoint){MIN(min.x, at->x), MIN(min.y, at->y)};
        max = (MapPoint){MAX(max.x, at->x), MAX(max.y, at->y)};
    }
    if (!spend(desc, (max.y - min.y + 1) * (double)area->count))
        return;
    double *crossings = allocate(area->count, sizeof *crossings);
    int64_t covered = 0;
    for (int32_t row = (int32_t)floor(min.y); row < max.y; row++)
        covered += cover_row(desc, area, row, crossings);
    free(crossings);
    if (covered > 0)
        return;
    /* It is too thin to hold the centre of any tile, and so stands for the line along it. */
    MapPoint middle = {(min.x + max.x) / 2, (min.y + max.y) / 2};
    MapPoint ends[] = {{max.x - min.x > 1 ? min.x : middle.x, middle.y},
                       {max.x - min.x > 1 ? max.x : middle.x, middle.y}};
    if (max.y - min.y > MAX(max.x - min.x, 1)) {
        ends[0] = (MapPoint){middle.x, min.y};
        ends[1] = (MapPoint){middle.x, max.y};
    }
    cover_line(desc, &(Outline){.points = ends, .count = COUNT_OF(ends)});
}

bool shape_cover(const ShapeDesc *desc, MapReport *report)
{
    uint32_t errors = report->errors;
    const json_t *line = json_object_get(desc->object, "polyline");
    const json_t *list = line ? line : json_object_get(desc->object, "polygon");
    Outline outline = {0};
    if (list)
        add_listed_points(&outline, list, report);
    if (outline.count == 0)
        add_box(&outline, desc, report);
    if (report->errors == errors && place(&outline, desc, report))
        (line && outline.count > 1 ? cover_line : cover_area)(desc, &outline);
    free(outline.points);
    if (!spend(desc, 0))
        return map_error(report, "its objects cover more than %d tiles in all: draw smaller ones",
                         MAP_MOST_OBJECT_STEPS);
    return report->errors == errors;
}
