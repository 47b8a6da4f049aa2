#include "server/core/types/catalog.h"

#include "common/base/text.h"

#include <stdlib.h>

void catalog_set(Catalog *catalog, const RoomConfig *first, const RoomConfig *others,
                 size_t other_count, const MapLibrary *maps)
{
    map_library_assign(&catalog->maps, maps);
    ASSERT(other_count < ROOM_TYPES_MAX);
    catalog->count = 1 + other_count;
    catalog->types = reallocate(catalog->types, catalog->count, sizeof *catalog->types);
    for (size_t i = 0; i < catalog->count; i++) {
        catalog->types[i] = i == 0 ? *first : others[i - 1];
        catalog->types[i].is_default = i == 0;
    }
}

void catalog_destroy(Catalog *catalog)
{
    map_library_clear(&catalog->maps);
    free(catalog->types);
}

const RoomConfig *catalog_find(const Catalog *catalog, const char *name)
{
    if (text_fault(name))
        return NULL;
    CATALOG_EACH (type, catalog)
        if (!name[0] || text_names_match(type->name, name))
            return type;
    return NULL;
}

const RoomConfig *catalog_find_open_room(const Catalog *catalog, const char *room_name)
{
    CATALOG_EACH (type, catalog)
        if (type->always_open && text_names_match(type->name, room_name))
            return type;
    return NULL;
}

const DrawnMap *catalog_map(const Catalog *catalog, const RoomConfig *type, uint32_t round)
{
    return map_library_find(&catalog->maps, rotation_map(&type->rotation, round));
}

const RoomConfig *catalog_successor(const Catalog *catalog, const RoomConfig *earlier)
{
    if (earlier->is_default)
        return catalog_default(catalog);
    const RoomConfig *namesake = catalog_find(catalog, earlier->name);
    /* The default may have taken the name of a type whose file has been removed. */
    return namesake && !namesake->key.type[0] && earlier->key.type[0] ? NULL : namesake;
}
