/* A map that someone has drawn, checked and ready to play. server/data/maps makes it. It never
 * changes after that, so any number of worlds and threads can share it. Each holds a reference. */
#pragma once

#include "common/rules/drawn/map_caption.h"
#include "common/rules/map.h"
#include "common/rules/rules.h"

enum { MAP_NAME_SIZE = 28 + 1 };

/* This stands for generated arenas wherever a map is named, so no map has the name. */
#define MAP_NAME_GENERATED "generated"

/* What a tile can be marked as the place for. */
typedef enum MapMark {
    MAP_MARK_START,
    MAP_MARK_ENEMY, /* of any kind that has no marks of its own */
    MAP_MARK_PATROLLER,
    MAP_MARK_CHASER,
    MAP_MARK_DODGER,
    MAP_MARK_BOSS,
    MAP_MARK_COUNT,
} MapMark;

typedef struct TileList {
    int32_t *indexes; /* as map_index gives them */
    int32_t count;
} TileList;

/* Each box goes through the centres of its outermost tiles. */
typedef struct BoxList {
    Box *boxes;
    int32_t count;
} BoxList;

typedef struct MapRule {
    const Option *option; /* among rules_options */
    int32_t value;
    uint64_t hash; /* of both, as rule_hash gives it */
} MapRule;

typedef struct DrawnMap {
    char name[MAP_NAME_SIZE]; /* from its file's, by which a host refers to it */
    MapCaption caption;
    Map map; /* its crates have no chops, which are for the rules to say */

    /* Players can get from each of these tiles to every other, if need be by chopping. */
    bool *is_reachable; /* by index */
    TileList floor;     /* those of them that are floor */
    Box extent;         /* around them all */

    TileList marks[MAP_MARK_COUNT]; /* all among `floor`. There is always a start. */
    BoxList bounds, lanes; /* of patrollers and dodgers; each is within a lob of the floor */

    MapRule *rules;
    size_t rule_count;

    uint64_t layout_hash; /* of the cells, marks, bounds and lanes that were drawn */
    int32_t references;
} DrawnMap;

/* All floor and without marks, with one reference. */
DrawnMap *drawn_map_create(int32_t width, int32_t height);

/* Both do nothing with NULL. */
const DrawnMap *drawn_map_retain(const DrawnMap *map);
void drawn_map_release(const DrawnMap *map);

/* Whether players could not tell the two apart. Either may be NULL. */
bool drawn_map_equal(const DrawnMap *a, const DrawnMap *b);

static inline Tile drawn_map_pick(const DrawnMap *map, const TileList *list, int32_t position)
{
    return map_tile(&map->map, list->indexes[position]);
}

static inline bool drawn_map_reaches(const DrawnMap *map, Tile tile)
{
    return map_contains(&map->map, tile) && map->is_reachable[map_index(&map->map, tile)];
}
