#include "server/core/types/map_library.h"

#include "common/base/text.h"

#include <string.h>

void map_library_assign(MapLibrary *to, const MapLibrary *from)
{
    MapLibrary before = *to;
    *to = *from;
    for (uint32_t i = 0; i < to->count; i++)
        drawn_map_retain(to->maps[i]);
    map_library_clear(&before);
}

void map_library_clear(MapLibrary *library)
{
    while (library->count > 0)
        drawn_map_release(library->maps[--library->count]);
}

const DrawnMap *map_library_find(const MapLibrary *library, const char *name)
{
    for (uint32_t i = 0; i < library->count; i++)
        if (strcmp(library->maps[i]->name, name) == 0)
            return library->maps[i];
    return NULL;
}

const DrawnMap *map_library_match(const MapLibrary *library, const char *text)
{
    const DrawnMap *found = map_library_find(library, text);
    if (text_fault(text))
        return NULL;
    for (uint32_t i = 0; !found && i < library->count; i++)
        found = text_names_match(library->maps[i]->name, text) ? library->maps[i] : NULL;
    for (uint32_t i = 0; !found && i < library->count; i++)
        found = text_names_match(library->maps[i]->caption.title, text) ? library->maps[i] : NULL;
    return found;
}

const char *rotation_map(const Rotation *rotation, uint32_t round)
{
    return rotation->count ? rotation->names[(round - 1) % rotation->count] : MAP_NAME_GENERATED;
}

bool rotation_equal(const Rotation *a, const Rotation *b)
{
    bool is_equal = a->count == b->count;
    for (uint32_t i = 0; is_equal && i < a->count; i++)
        is_equal = strcmp(a->names[i], b->names[i]) == 0;
    return is_equal;
}

const char *map_name(const DrawnMap *map)
{
    return map ? map->name : MAP_NAME_GENERATED;
}

const char *map_title(const DrawnMap *map)
{
    return map ? map->caption.title : "Generated";
}
