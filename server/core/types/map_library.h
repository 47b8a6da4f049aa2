/* The drawn maps that a server has. Everything else names a map rather than point to it, and looks
 * it up when a round starts, so a reload can replace the library while worlds play the old maps. */
#pragma once

#include "common/rules/drawn/drawn_map.h"

enum { MAP_LIBRARY_MAX = 128, ROTATION_MAX = 32 };

/* It holds a reference to each map, so copy it only with map_library_assign. All zeros is empty. */
typedef struct MapLibrary {
    const DrawnMap *maps[MAP_LIBRARY_MAX];
    uint32_t count;
} MapLibrary;

/* The maps that a room plays in turn. With none, it plays generated arenas. */
typedef struct Rotation {
    char names[ROTATION_MAX][MAP_NAME_SIZE];
    uint32_t count;
} Rotation;

void map_library_assign(MapLibrary *to, const MapLibrary *from);
void map_library_clear(MapLibrary *library);

/* By its exact name. NULL, which stands for generated arenas, if there is none. */
const DrawnMap *map_library_find(const MapLibrary *library, const char *name);

/* By its name or else its title, as a person might type them. */
const DrawnMap *map_library_match(const MapLibrary *library, const char *text);

/* The name of the map for a round. Rounds count from 1. */
const char *rotation_map(const Rotation *rotation, uint32_t round);

bool rotation_equal(const Rotation *a, const Rotation *b);

/* Each takes NULL for generated arenas. */
const char *map_name(const DrawnMap *map);
const char *map_title(const DrawnMap *map);
