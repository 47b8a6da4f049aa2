/* A breadth-first search that gives walking distances on the patch of map around a bot. The
 * patch has a fixed size, so a bot costs the same in any arena. */
#pragma once

#include "common/rules/step.h"

enum {
    BFS_RADIUS = 10,
    BFS_SIDE = 2 * BFS_RADIUS + 1,
    BFS_TILES = BFS_SIDE * BFS_SIDE,
    BFS_FAR = UINT8_MAX,
};

typedef struct Bfs {
    Tile centre;
    int count;
    Tile reached[BFS_TILES];  /* nearest first */
    uint8_t steps[BFS_TILES]; /* by bfs_index; BFS_FAR where it has not reached */
} Bfs;

void bfs_init(Bfs *bfs, Tile centre);

/* Adds a tile to measure from, unless it is off the patch. */
void bfs_add_source(Bfs *bfs, Tile tile);

void bfs_spread(Bfs *bfs, const Map *map, Layers blocked_by, int most_steps);

static inline bool bfs_contains(const Bfs *bfs, Tile tile)
{
    return tile.x >= bfs->centre.x - BFS_RADIUS && tile.x <= bfs->centre.x + BFS_RADIUS &&
           tile.y >= bfs->centre.y - BFS_RADIUS && tile.y <= bfs->centre.y + BFS_RADIUS;
}

/* The tile must be on the patch. */
static inline int bfs_index(const Bfs *bfs, Tile tile)
{
    return (tile.y - bfs->centre.y + BFS_RADIUS) * BFS_SIDE + tile.x - bfs->centre.x + BFS_RADIUS;
}

/* From the nearest source. */
static inline int bfs_steps(const Bfs *bfs, Tile tile)
{
    return bfs_contains(bfs, tile) ? bfs->steps[bfs_index(bfs, tile)] : BFS_FAR;
}
