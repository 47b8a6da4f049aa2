/* A uniform grid that finds the points inside a box. It is rebuilt from scratch rather than
 * updated. Items are sorted by cell, so each row of a query is contiguous in memory, and a
 * query's cost depends on the items near the box rather than on the total. */
#pragma once

#include "common/base/fixed.h"
#include "common/base/pool.h"

typedef struct GridItem {
    Vec2 at;
    Handle handle;
} GridItem;

typedef struct Grid {
    Vec2 origin;
    int32_t shift, columns, rows; /* a cell's side is 1 << shift */
    uint32_t count, capacity;
    GridItem *added, *items;
    uint32_t *starts; /* where each cell's items begin */
} Grid;

/* Points outside `bounds` fall into the cells at its edge. `cell_tiles` is a power of two. */
void grid_init(Grid *grid, Box bounds, uint32_t cell_tiles, uint32_t capacity);
void grid_destroy(Grid *grid);

/* Clear, add every item, sort, and then query. */
static inline void grid_clear(Grid *grid)
{
    grid->count = 0;
}

static inline void grid_add(Grid *grid, Vec2 at, Handle handle)
{
    ASSERT(grid->count < grid->capacity);
    grid->added[grid->count++] = (GridItem){at, handle};
}

void grid_sort(Grid *grid);

typedef struct GridCursor {
    const Grid *grid;
    Box box;
    int32_t row, last_row, first_column, last_column;
    const GridItem *item, *row_end;
} GridCursor;

GridCursor grid_query(const Grid *grid, Box box);

/* Moves on to the next row's items, some of which may be outside the box. False after the last. */
static inline bool grid_next_row(GridCursor *cursor)
{
    if (cursor->row > cursor->last_row)
        return false;
    const Grid *grid = cursor->grid;
    const uint32_t *starts = grid->starts + (ptrdiff_t)cursor->row++ * grid->columns;
    cursor->item = grid->items + starts[cursor->first_column];
    cursor->row_end = grid->items + starts[cursor->last_column + 1];
    return true;
}

/* The next item inside the box, or NULL. */
static inline const GridItem *grid_next(GridCursor *cursor)
{
    do {
        while (cursor->item != cursor->row_end) {
            const GridItem *item = cursor->item++;
            if (box_contains(cursor->box, item->at))
                return item;
        }
    } while (grid_next_row(cursor));
    return NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is being declared */
#define GRID_EACH(item, cursor) for (const GridItem *item; (item = grid_next(&(cursor)));)
/* NOLINTEND(bugprone-macro-parentheses) */
