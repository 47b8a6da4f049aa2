/* The types of room and the maps that a server offers. The first type is the default, which is
 * played wherever nobody has chosen another. */
#pragma once

#include "server/core/types/room_config.h"

/* All zeros is ready for catalog_set. */
typedef struct Catalog {
    RoomConfig *types;
    size_t count;
    MapLibrary maps;
} Catalog;

/* Copies the types and the library. There must be fewer than ROOM_TYPES_MAX others. */
void catalog_set(Catalog *catalog, const RoomConfig *first, const RoomConfig *others,
                 size_t other_count, const MapLibrary *maps);
void catalog_destroy(Catalog *catalog);

static inline const RoomConfig *catalog_default(const Catalog *catalog)
{
    return catalog->types;
}

/* Each gives NULL if there is none. An empty name finds the default. */
const RoomConfig *catalog_find(const Catalog *catalog, const char *name);
const RoomConfig *catalog_find_open_room(const Catalog *catalog, const char *room_name);

/* The map that a type plays in a round, or NULL for a generated arena. */
const DrawnMap *catalog_map(const Catalog *catalog, const RoomConfig *type, uint32_t round);

/* What has become of a type that was copied from an earlier catalog, or NULL if it is gone. */
const RoomConfig *catalog_successor(const Catalog *catalog, const RoomConfig *earlier);

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is being declared */
#define CATALOG_EACH(type, catalog)                                                               \
    for (const RoomConfig *type = (catalog)->types; (type) < (catalog)->types + (catalog)->count; \
         (type)++)
/* NOLINTEND(bugprone-macro-parentheses) */
