#include "server/data/maps/survey.h"

#include "server/model/stable_hash.h"

#include <endian.h>
#include <stdlib.h>

enum {
    LEAST_FLOOR_TILES = 16,
    /* A start in less than this is walled in, if the map has a region that is far larger. */
    CLOSET_TILES = 100,
    FAR_LARGER_TIMES = 4,
    LEAST_ENCLOSURE_TILES = 48,
    THICKEST_WALL_TILES = 3,
    CHOSEN_STARTS = 13,
    LEAST_LANE_TILES = 3,
    LOB_TILES = 8, /* a distance at which players can still see and hit an enemy */
};

typedef struct Region {
    int32_t tiles, floor, starts;
    TileSpan span;
    int64_t sum_x, sum_y;
    uint16_t reported; /* its marks that an error has named */
} Region;

typedef struct Survey {
    Sketch *sketch;
    MapReport *report;
    int32_t area;
    int32_t *labels; /* of each tile's region, from 1; 0 for a wall */
    int32_t *queue;
    Region *regions; /* by label */
    int32_t region_count, played;
} Survey;

static bool is_floor(uint16_t bits)
{
    return !(bits & (SKETCH_WALL | SKETCH_CRATE));
}

/* Labels all that can be reached from a tile, and leaves those tiles in the queue, nearest first.
 * A diagonal step cuts no corner, so it never reaches more than straight ones do. */
static int32_t flood(const Survey *survey, int32_t *labels, int32_t from, int32_t label,
                     uint16_t blocked_by)
{
    const Sketch *sketch = survey->sketch;
    int32_t length = 0;
    labels[survey->queue[length++] = from] = label;
    for (int32_t head = 0; head < length; head++) {
        int32_t at = survey->queue[head], x = at % sketch->width;
        int32_t beside[] = {x > 0 ? at - 1 : -1, x + 1 < sketch->width ? at + 1 : -1,
                            at - sketch->width, at + sketch->width};
        for (const int32_t *next = beside; next < beside + COUNT_OF(beside); next++)
            if (*next >= 0 && *next < survey->area && !labels[*next] &&
                !(sketch->tiles[*next] & blocked_by))
                labels[survey->queue[length++] = *next] = label;
    }
    return length;
}

static Region measure_queue(const Survey *survey, int32_t length)
{
    Region region = {.tiles = length, .span = SPAN_EMPTY};
    for (const int32_t *at = survey->queue; at < survey->queue + length; at++) {
        Tile tile = sketch_tile(survey->sketch, *at);
        region.span = span_with(region.span, tile);
        region.floor += is_floor(survey->sketch->tiles[*at]);
        region.starts += survey->sketch->tiles[*at] >> MAP_MARK_START & 1;
        region.sum_x += tile.x;
        region.sum_y += tile.y;
    }
    return region;
}

static void find_regions(Survey *survey)
{
    for (int32_t i = 0; i < survey->area; i++) {
        if (survey->labels[i] || survey->sketch->tiles[i] & SKETCH_WALL)
            continue;
        int32_t label = ++survey->region_count;
        survey->regions[label] =
            measure_queue(survey, flood(survey, survey->labels, i, label, SKETCH_WALL));
    }
}

static TileSpan span_of_solids(const Survey *survey)
{
    TileSpan span = SPAN_EMPTY;
    for (int32_t i = 0; i < survey->area; i++)
        if (!is_floor(survey->sketch->tiles[i]))
            span = span_with(span, sketch_tile(survey->sketch, i));
    return span;
}

/* Whether the author has walled in an arena, and left the rest of the map blank. */
static bool is_enclosure(const Region *region, TileSpan solids)
{
    TileSpan span = region->span;
    if (span_is_empty(solids))
        return false;
    int32_t walls[] = {span.min.x - solids.min.x, span.min.y - solids.min.y,
                       solids.max.x - span.max.x, solids.max.y - span.max.y};
    bool is_enclosed = region->floor >= LEAST_ENCLOSURE_TILES;
    for (size_t i = 0; i < COUNT_OF(walls); i++)
        is_enclosed &= walls[i] > 0 && walls[i] <= THICKEST_WALL_TILES;
    return is_enclosed;
}

/* The largest region that has a start and is no closet, or else an enclosure, or else the largest
 * of all. */
static int32_t choose_region(const Survey *survey)
{
    const Region *regions = survey->regions;
    TileSpan solids = span_of_solids(survey);
    int32_t largest = 0, chosen = 0, enclosure = 0;
    for (int32_t label = 1; label <= survey->region_count; label++) {
        const Region *region = &regions[label];
        largest = region->floor > regions[largest].floor ? label : largest;
        if (region->starts && region->floor > regions[chosen].floor)
            chosen = label;
        if (region->floor > regions[enclosure].floor && is_enclosure(region, solids))
            enclosure = label;
    }
    int32_t usual = enclosure ? enclosure : largest, floor = regions[chosen].floor;
    bool is_closet = floor < LEAST_FLOOR_TILES ||
                     (floor < CLOSET_TILES && floor * FAR_LARGER_TIMES < regions[usual].floor);
    return is_closet ? usual : chosen;
}

static void report_stray_mark(const Survey *survey, int32_t index, MapMark mark)
{
    Region *region = &survey->regions[survey->labels[index]];
    survey->sketch->tiles[index] |= SKETCH_FAULT;
    if (region->reported >> mark & 1)
        return;
    region->reported |= (uint16_t)(1 << mark);
    Tile tile = sketch_tile(survey->sketch, index);
    map_error(survey->report,
              "%s at %s is walled in, with %d tile%s to itself%s: open a way to it, "
              "or move it",
              role_noun((MapRole)mark), sketch_place(survey->sketch, (TileSpan){tile, tile}).text,
              region->tiles, region->tiles == 1 ? "" : "s",
              mark == MAP_MARK_START ? "" : ", so players could never clear a wave");
}

static void check_other_regions(const Survey *survey)
{
    Sketch *sketch = survey->sketch;
    for (int32_t i = 0; i < survey->area; i++) {
        if (!survey->labels[i] || survey->labels[i] == survey->played)
            continue;
        sketch->tiles[i] |= SKETCH_UNREACHABLE;
        for (MapMark mark = 0; mark < MAP_MARK_COUNT; mark++)
            if (sketch->tiles[i] >> mark & 1)
                report_stray_mark(survey, i, mark);
    }
    for (int32_t label = 1; label <= survey->region_count; label++) {
        const Region *region = &survey->regions[label];
        if (label != survey->played && region->floor > 0)
            map_warning(survey->report,
                        "the floor at %s (%d tile%s) cannot be reached, and nobody will appear "
                        "there: open a way to it, or fill it with walls",
                        sketch_place(sketch, region->span).text, region->floor,
                        region->floor == 1 ? "" : "s");
    }
}

static bool is_within_a_lob(const Survey *survey, TileSpan span)
{
    const Sketch *sketch = survey->sketch;
    for (int32_t y = MAX(span.min.y - LOB_TILES, 0);
         y <= MIN(span.max.y + LOB_TILES, sketch->height - 1); y++)
        for (int32_t x = MAX(span.min.x - LOB_TILES, 0);
             x <= MIN(span.max.x + LOB_TILES, sketch->width - 1); x++)
            if (survey->labels[y * sketch->width + x] == survey->played)
                return true;
    return false;
}

/* A dodger keeps to one row of its lane, so every row must do. */
static bool can_be_cleared(const Survey *survey, const SketchZone *zone)
{
    TileSpan span = zone->span;
    if (zone->role == ROLE_BOUNDS)
        return is_within_a_lob(survey, span);
    for (int32_t y = span.min.y; y < span.max.y + LOB_TILES; y += LOB_TILES) {
        int32_t row = MIN(y, span.max.y);
        if (!is_within_a_lob(survey, (TileSpan){{span.min.x, row}, {span.max.x, row}}))
            return false;
    }
    return true;
}

static void check_zone(const Survey *survey, const SketchZone *zone)
{
    PlaceName place = sketch_place(survey->sketch, zone->span);
    if (zone->role == ROLE_LANE && zone->span.max.x - zone->span.min.x + 1 < LEAST_LANE_TILES)
        map_error(
            survey->report,
            "a dodger's lane at %s is too short: draw it at least %d tiles from left to right",
            place.text, LEAST_LANE_TILES);
    else if (!can_be_cleared(survey, zone))
        map_error(survey->report,
                  "%s at %s is more than %d tiles from where players can go, so they could never "
                  "clear a wave: move it nearer",
                  role_noun(zone->role), place.text, LOB_TILES);
    else if (zone->role == ROLE_BOUNDS && tile_equal(zone->span.min, zone->span.max))
        map_warning(survey->report,
                    "a patroller's bounds at %s are one tile, so it will stand still: draw a "
                    "rectangle",
                    place.text);
}

/* Players start together near the middle of the widest floor that they need not chop out of. */
static void choose_starts(const Survey *survey)
{
    enum { SOLID = SKETCH_WALL | SKETCH_CRATE };
    Sketch *sketch = survey->sketch;
    int32_t *labels = allocate((size_t)survey->area, sizeof *labels);
    Region widest = {0};
    int32_t widest_label = 0, middle = 0;
    for (int32_t i = 0; i < survey->area; i++) {
        if (labels[i] || survey->labels[i] != survey->played || !is_floor(sketch->tiles[i]))
            continue;
        Region open = measure_queue(survey, flood(survey, labels, i, i + 1, SOLID));
        widest_label = open.tiles > widest.tiles ? i + 1 : widest_label;
        widest = open.tiles > widest.tiles ? open : widest;
    }
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < survey->area; i++) {
        Tile tile = sketch_tile(sketch, i);
        int64_t x = tile.x * (int64_t)widest.tiles - widest.sum_x;
        int64_t y = tile.y * (int64_t)widest.tiles - widest.sum_y;
        if (labels[i] == widest_label && x * x + y * y < least) {
            least = x * x + y * y;
            middle = i;
        }
        labels[i] = 0;
    }
    int32_t length = flood(survey, labels, middle, 1, SOLID);
    for (int32_t i = 0; i < MIN(length, CHOSEN_STARTS); i++)
        sketch->tiles[survey->queue[i]] |= 1 << MAP_MARK_START;
    free(labels);
}

/* It is stored with rounds, so it covers only what the author drew, and in a fixed form. The order
 * of the zones does not matter. */
static uint64_t hash_layout(const Survey *survey)
{
    const Sketch *sketch = survey->sketch;
    uint8_t *bytes = allocate((size_t)survey->area, 1);
    for (int32_t i = 0; i < survey->area; i++)
        bytes[i] = (uint8_t)(sketch->tiles[i] & SKETCH_WALL ? SKETCH_WALL : sketch->tiles[i]);
    uint64_t sum = stable_hash(bytes, (size_t)survey->area) + (uint64_t)sketch->width;
    free(bytes);
    for (const SketchZone *zone = sketch->zones; zone < sketch->zones + sketch->zone_count;
         zone++) {
        int32_t numbers[] = {zone->role == ROLE_LANE, zone->span.min.x, zone->span.min.y,
                             zone->span.max.x, zone->span.max.y};
        for (size_t i = 0; i < COUNT_OF(numbers); i++)
            numbers[i] = (int32_t)htole32((uint32_t)numbers[i]);
        sum += stable_hash(numbers, sizeof numbers);
    }
    return sum;
}

/* The floor that can be reached, and has all of these bits. */
static TileList list_floor(const Survey *survey, int bits)
{
    const uint16_t *tiles = survey->sketch->tiles;
    TileList list = {0};
    for (int32_t i = 0; i < survey->area; i++)
        if (survey->labels[i] == survey->played && is_floor(tiles[i]) && (tiles[i] & bits) == bits)
            survey->queue[list.count++] = i;
    list.indexes = allocate((size_t)list.count + 1, sizeof *list.indexes);
    for (int32_t i = 0; i < list.count; i++)
        list.indexes[i] = survey->queue[i];
    return list;
}

static Box box_of(const Map *map, TileSpan span)
{
    return (Box){tile_centre((Tile){map->min.x + span.min.x, map->min.y + span.min.y}),
                 tile_centre((Tile){map->min.x + span.max.x, map->min.y + span.max.y})};
}

static BoxList list_zones(const Sketch *sketch, const Map *map, MapRole role)
{
    BoxList list = {.boxes = allocate((size_t)sketch->zone_count + 1, sizeof(Box))};
    for (const SketchZone *zone = sketch->zones; zone < sketch->zones + sketch->zone_count; zone++)
        if (zone->role == role)
            list.boxes[list.count++] = box_of(map, zone->span);
    return list;
}

static DrawnMap *make_map(const Survey *survey)
{
    const Sketch *sketch = survey->sketch;
    const Region *played = &survey->regions[survey->played];
    DrawnMap *map = drawn_map_create(sketch->width, sketch->height);
    map->layout_hash = hash_layout(survey);
    if (played->starts == 0)
        choose_starts(survey);
    for (int32_t i = 0; i < survey->area; i++) {
        if (!is_floor(sketch->tiles[i]))
            map->map.cells[i] = sketch->tiles[i] & SKETCH_WALL ? CELL_WALL : CELL_CRATE;
        map->is_reachable[i] = survey->labels[i] == survey->played;
    }
    map->floor = list_floor(survey, 0);
    map->extent = box_of(&map->map, played->span);
    for (MapMark mark = 0; mark < MAP_MARK_COUNT; mark++)
        map->marks[mark] = list_floor(survey, 1 << mark);
    map->bounds = list_zones(sketch, &map->map, ROLE_BOUNDS);
    map->lanes = list_zones(sketch, &map->map, ROLE_LANE);
    return map;
}

static void check(Survey *survey)
{
    find_regions(survey);
    survey->played = choose_region(survey);
    int32_t floor = survey->regions[survey->played].floor;
    if (floor < LEAST_FLOOR_TILES) {
        map_error(survey->report,
                  "it has room to walk on only %d tile%s, and needs %d: every tile on the walls "
                  "layer is a wall, so paint the floor on another layer",
                  floor, floor == 1 ? "" : "s", LEAST_FLOOR_TILES);
        return;
    }
    check_other_regions(survey);
    for (int32_t i = 0; i < survey->sketch->zone_count; i++)
        check_zone(survey, &survey->sketch->zones[i]);
}

DrawnMap *survey_sketch(Sketch *sketch, MapReport *report)
{
    size_t area = (size_t)sketch->width * (size_t)sketch->height;
    /* A chequerboard has the most regions. */
    Survey survey = {sketch,
                     report,
                     (int32_t)area,
                     .labels = allocate(area, sizeof(int32_t)),
                     .queue = allocate(area, sizeof(int32_t)),
                     .regions = allocate(area / 2 + 2, sizeof(Region))};
    check(&survey);
    DrawnMap *map = report->errors ? NULL : make_map(&survey);
    free(survey.labels);
    free(survey.queue);
    free(survey.regions);
    return map;
}
