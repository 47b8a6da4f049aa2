#include "common/rules/map.h"

#include <stdlib.h>

void map_init(Map *map, int32_t width, int32_t height)
{
    ASSERT(width > 0 && width <= MAP_MAX_SIDE && height > 0 && height <= MAP_MAX_SIDE);
    Tile min = {-(width / 2), -(height / 2)};
    *map = (Map){
        .width = width,
        .height = height,
        .min = min,
        .max = {min.x + width - 1, min.y + height - 1},
        .cells = allocate((size_t)width * (size_t)height, sizeof(Cell)),
    };
}

void map_destroy(Map *map)
{
    free(map->cells);
    *map = (Map){0};
}
