#include "server/core/lobby/map_choice.h"

#include <string.h>

static void add(MapChoices *choices, const char *name, const char *title)
{
    choices->names[choices->count] = name;
    choices->titles[choices->count++] = title;
}

MapChoices map_choices(const MapLibrary *library, const Rotation *rotation)
{
    MapChoices choices = {0};
    bool rotates = rotation->count > 1;
    const DrawnMap *own = map_library_find(library, rotation_map(rotation, 1));
    add(&choices, "", rotates ? "Rotation" : map_title(own));
    for (uint32_t i = 0; i < MIN(library->count, LOBBY_MOST_MAPS); i++)
        if (rotates || library->maps[i] != own)
            add(&choices, library->maps[i]->name, library->maps[i]->caption.title);
    if (library->count > 0 && (rotates || own))
        add(&choices, map_name(NULL), map_title(NULL));
    return choices;
}

uint32_t map_choices_position(const MapChoices *choices, const char *name)
{
    uint32_t position = choices->count - 1;
    while (position > 0 && strcmp(choices->names[position], name) != 0)
        position--;
    return position;
}
