#include "common/base/grid.h"

#include <stdlib.h>
#include <string.h>

static size_t cell_count(const Grid *grid)
{
    return (size_t)grid->columns * (size_t)grid->rows;
}

void grid_init(Grid *grid, Box bounds, uint32_t cell_tiles, uint32_t capacity)
{
    int32_t shift = __builtin_ctz(cell_tiles * FIXED_ONE);
    *grid = (Grid){
        .origin = bounds.min,
        .shift = shift,
        .columns = ((bounds.max.x - bounds.min.x) >> shift) + 1,
        .rows = ((bounds.max.y - bounds.min.y) >> shift) + 1,
        .capacity = capacity,
        .added = reallocate(NULL, capacity, sizeof(GridItem)),
        .items = reallocate(NULL, capacity, sizeof(GridItem)),
    };
    grid->starts = allocate(cell_count(grid) + 1, sizeof *grid->starts);
}

void grid_destroy(Grid *grid)
{
    free(grid->added);
    free(grid->items);
    free(grid->starts);
}

static int32_t column_of(const Grid *grid, Fixed x)
{
    return MIN(MAX(x - grid->origin.x, 0) >> grid->shift, grid->columns - 1);
}

static int32_t row_of(const Grid *grid, Fixed y)
{
    return MIN(MAX(y - grid->origin.y, 0) >> grid->shift, grid->rows - 1);
}

static int32_t cell_of(const Grid *grid, Vec2 at)
{
    return row_of(grid, at.y) * grid->columns + column_of(grid, at.x);
}

/* A counting sort. */
void grid_sort(Grid *grid)
{
    size_t cells = cell_count(grid);
    memset(grid->starts, 0, (cells + 1) * sizeof *grid->starts);
    for (uint32_t i = 0; i < grid->count; i++)
        grid->starts[cell_of(grid, grid->added[i].at)]++;
    uint32_t total = 0;
    for (size_t cell = 0; cell <= cells; cell++) {
        total += grid->starts[cell];
        grid->starts[cell] = total;
    }
    for (uint32_t i = grid->count; i-- > 0;)
        grid->items[--grid->starts[cell_of(grid, grid->added[i].at)]] = grid->added[i];
}

GridCursor grid_query(const Grid *grid, Box box)
{
    return (GridCursor){
        .grid = grid,
        .box = box,
        .row = row_of(grid, box.min.y),
        .last_row = row_of(grid, box.max.y),
        .first_column = column_of(grid, box.min.x),
        .last_column = column_of(grid, box.max.x),
    };
}
