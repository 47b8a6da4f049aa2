/* Fills a server's library of maps from its settings: a folder of maps, and the lists of maps that
 * the server and its types of room name. A map's warnings go to the log. */
#pragma once

#include "server/core/types/map_library.h"

enum { MAP_LIST_SIZE = 4096 };

bool map_loader_add_folder(MapLibrary *library, const char *folder, Problem *problem);

/* `list` has commas between its items. Each is a file, the name of a map that is already in the
 * library, or the word for generated arenas. A relative path is from `base`, unless that is NULL.
 */
bool map_loader_read_rotation(MapLibrary *library, const char *list, const char *base,
                              Rotation *rotation, Problem *problem);
