#include "server/sim/modes/arena.h"

#include <stdlib.h>
#include <string.h>

enum { PIECE_ROWS = 4, CLEARING_TILES = 2, TRIES_PER_TILE = 4 };
enum { LARGEST_SCATTERED_TILES = 32768, PATCH_SIDE = 64, PATCHES = 4 };

/* # is a wall and c a crate. */
typedef const char *const Piece[PIECE_ROWS];

static Piece wall_pieces[] = {
    {"####"},
    {"######"},
    {"##", "##"},
    {"###", "#", "#"},
    {"#####", "#", "#", "#"},
    {"#####", "  #", "  #"},
    {"#####", "#   #", "#   #"},
    {"###", "  ###"},
    {"##cc##"},
    {"##c##", "#   #"},
    {"###c", "#c", "#"},
};

static Piece crate_pieces[] = {{"c"}, {"cc"}, {"ccc"}, {"cc", "c"}, {"cc", "cc"}};

typedef struct Placement {
    const Piece *piece;
    Tile corner;
    int32_t turn; /* three bits: mirror x, mirror y, swap the axes */
} Placement;

typedef struct Budget {
    int32_t walls, crates;
} Budget;

static Tile place(Placement placement, int32_t column, int32_t row)
{
    Tile offset = {placement.turn & 1 ? -column : column, placement.turn & 2 ? -row : row};
    if (placement.turn & 4)
        offset = (Tile){offset.y, offset.x};
    return (Tile){placement.corner.x + offset.x, placement.corner.y + offset.y};
}

static bool is_open(const Map *map, Tile tile)
{
    if (abs(tile.x) <= CLEARING_TILES && abs(tile.y) <= CLEARING_TILES)
        return false;
    for (int32_t y = tile.y - 1; y <= tile.y + 1; y++)
        for (int32_t x = tile.x - 1; x <= tile.x + 1; x++)
            if (map_cell(map, (Tile){x, y}) != CELL_FLOOR)
                return false;
    return true;
}

static bool fits(const Map *map, Placement placement)
{
    for (int32_t row = 0; row < PIECE_ROWS && (*placement.piece)[row]; row++)
        for (int32_t column = 0; (*placement.piece)[row][column]; column++)
            if (!is_open(map, place(placement, column, row)))
                return false;
    return true;
}

static void stamp(Map *map, const Rules *rules, Placement placement, Budget *budget)
{
    for (int32_t row = 0; row < PIECE_ROWS && (*placement.piece)[row]; row++) {
        const char *marks = (*placement.piece)[row];
        for (int32_t column = 0; marks[column]; column++) {
            if (marks[column] == '#') {
                map_set(map, place(placement, column, row), CELL_WALL);
                budget->walls--;
            } else if (marks[column] == 'c' && budget->crates > 0) {
                map_set(map, place(placement, column, row), cell_crate(rules->crate_chops));
                budget->crates--;
            }
        }
    }
}

static void scatter(Map *map, const Rules *rules, Rng *rng)
{
    memset(map->cells, CELL_FLOOR, (size_t)map_area(map));
    Budget budget = {map_area(map) * rules->arena_wall_percent / 100,
                     map_area(map) * rules->arena_crate_percent / 100};
    int32_t tries = map_area(map) * TRIES_PER_TILE;
    for (int32_t i = 0; i < tries && (budget.walls > 0 || budget.crates > 0); i++) {
        /* Walls come first, being larger, but leave the crates half of the tries. */
        bool wall = budget.walls > 0 && (i < tries / 2 || budget.crates <= 0);
        int32_t choices = (int32_t)(wall ? COUNT_OF(wall_pieces) : COUNT_OF(crate_pieces));
        Placement placement;
        placement.piece = &(wall ? wall_pieces : crate_pieces)[rng_between(rng, 0, choices - 1)];
        placement.corner = map_tile(map, rng_between(rng, 0, map_area(map) - 1));
        placement.turn = rng_between(rng, 0, 7);
        if (fits(map, placement))
            stamp(map, rules, placement, &budget);
    }
}

static void copy_patch(Map *map, const Map *patch, int32_t left, int32_t top, int32_t mirror)
{
    for (int32_t y = 0; y < patch->height; y++) {
        const Cell *from =
            patch->cells + (ptrdiff_t)(mirror & 2 ? patch->height - 1 - y : y) * patch->width;
        Cell *to = map->cells + (ptrdiff_t)(top + y) * map->width + left;
        for (int32_t x = 0; x < patch->width; x++)
            to[x] = from[mirror & 1 ? patch->width - 1 - x : x];
    }
}

/* Scattering a large arena would hold up every room for several ticks. So a few patches are
 * scattered, and the arena is paved with mirrored copies. Each patch has floor all round its edge.
 */
static void pave(Map *map, const Rules *rules, Rng *rng)
{
    int32_t across = (map->width + PATCH_SIDE - 1) / PATCH_SIDE;
    int32_t down = (map->height + PATCH_SIDE - 1) / PATCH_SIDE;
    Cell cells[PATCHES][PATCH_SIDE * PATCH_SIDE];
    Map patch = map_over(map->width / across, map->height / down, NULL);
    for (int i = 0; i < PATCHES; i++) {
        patch.cells = cells[i];
        scatter(&patch, rules, rng);
    }
    memset(map->cells, CELL_FLOOR, (size_t)map_area(map));
    for (int32_t i = 0; i < across * down; i++) {
        patch.cells = cells[rng_between(rng, 0, PATCHES - 1)];
        copy_patch(map, &patch, i % across * patch.width, i / across * patch.height,
                   rng_between(rng, 0, 3));
    }
    for (int32_t y = -CLEARING_TILES; y <= CLEARING_TILES; y++)
        for (int32_t x = -CLEARING_TILES; x <= CLEARING_TILES; x++)
            map_set(map, (Tile){x, y}, CELL_FLOOR);
}

void arena_generate(const DrawnMap *drawn, Map *map, const Rules *rules, Rng *rng)
{
    (void)drawn;
    (map_area(map) > LARGEST_SCATTERED_TILES ? pave : scatter)(map, rules, rng);
}

void arena_copy(const DrawnMap *drawn, Map *map, const Rules *rules, Rng *rng)
{
    (void)rng;
    for (int32_t i = 0; i < map_area(map); i++) {
        Cell cell = drawn->map.cells[i];
        map->cells[i] = cell == CELL_CRATE ? cell_crate(rules->crate_chops) : cell;
    }
}
