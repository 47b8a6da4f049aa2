/* A map holds the arena's tiles. Tile (x, y) is the unit square centred on that point, and the
 * arena is centred on tile (0, 0). Everything outside it is wall. */
#pragma once

#include "common/base/fixed.h"
#include "common/rules/layer.h"

enum { MAP_MIN_SIDE = 20, MAP_MAX_SIDE = 512 };

typedef struct Tile {
    int32_t x, y;
} Tile;

/* What is on a tile: the type in the low four bits, and a crate's remaining chops in the high
 * four. A type that is not listed here counts as a wall. */
typedef uint8_t Cell;
enum { CELL_FLOOR = 0, CELL_WALL = 1, CELL_CRATE = 2, CELL_MAX_CHOPS = 15 };

typedef struct Map {
    int32_t width, height;
    Tile min, max; /* the corners, both inside */
    Cell *cells;   /* row by row from the top left */
} Map;

/* A map whose cells belong to the caller. */
Map map_over(int32_t width, int32_t height, Cell *cells);

/* All floor. */
void map_init(Map *map, int32_t width, int32_t height);
void map_destroy(Map *map);

static inline Cell cell_crate(int32_t chops)
{
    return (Cell)(chops << 4 | CELL_CRATE);
}

static inline int32_t cell_chops(Cell cell)
{
    return cell >> 4;
}

static inline Layers cell_layer(Cell cell)
{
    int type = cell & 15;
    if (type == CELL_FLOOR)
        return 0;
    return type == CELL_CRATE ? LAYER_CRATES : LAYER_WALLS;
}

static inline bool tile_equal(Tile a, Tile b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Vec2 tile_centre(Tile tile)
{
    return (Vec2){tile.x * FIXED_ONE, tile.y * FIXED_ONE};
}

static inline Tile tile_under(Vec2 point)
{
    return (Tile){divide_nearest(point.x, FIXED_ONE), divide_nearest(point.y, FIXED_ONE)};
}

static inline int32_t map_area(const Map *map)
{
    return map->width * map->height;
}

/* The box through the centres of the outermost tiles. */
static inline Box map_box(const Map *map)
{
    return (Box){tile_centre(map->min), tile_centre(map->max)};
}

static inline bool map_contains(const Map *map, Tile tile)
{
    return tile.x >= map->min.x && tile.x <= map->max.x && tile.y >= map->min.y &&
           tile.y <= map->max.y;
}

/* The tile must be inside. */
static inline int32_t map_index(const Map *map, Tile tile)
{
    return (tile.y - map->min.y) * map->width + tile.x - map->min.x;
}

static inline Tile map_tile(const Map *map, int32_t index)
{
    return (Tile){map->min.x + index % map->width, map->min.y + index / map->width};
}

static inline Cell map_cell(const Map *map, Tile tile)
{
    return map_contains(map, tile) ? map->cells[map_index(map, tile)] : CELL_WALL;
}

/* Does nothing outside. */
static inline void map_set(Map *map, Tile tile, Cell cell)
{
    if (map_contains(map, tile))
        map->cells[map_index(map, tile)] = cell;
}
