#include "common/rules/map.h"

#include <stdlib.h>

Map map_over(int32_t width, int32_t height, Cell *cells)
{
    ASSERT(width > 0 && width <= MAP_MAX_SIDE && height > 0 && height <= MAP_MAX_SIDE);
    Tile min = {-(width / 2), -(height / 2)};
    return (Map){.width = width,
                 .height = height,
                 .min = min,
                 .max = {min.x + width - 1, min.y + height - 1},
                 .cells = cells};
}

void map_init(Map *map, int32_t width, int32_t height)
{
    *map = map_over(width, height, NULL);
    map->cells = allocate((size_t)map_area(map), sizeof(Cell));
}

void map_destroy(Map *map)
{
    free(map->cells);
    *map = (Map){0};
}
