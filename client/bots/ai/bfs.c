#include "client/bots/ai/bfs.h"

#include <string.h>

void bfs_init(Bfs *bfs, Tile centre)
{
    bfs->centre = centre;
    bfs->count = 0;
    memset(bfs->steps, BFS_FAR, sizeof bfs->steps);
}

static bool is_unreached(const Bfs *bfs, Tile tile)
{
    return bfs_contains(bfs, tile) && bfs->steps[bfs_index(bfs, tile)] == BFS_FAR;
}

static void reach(Bfs *bfs, Tile tile, int steps)
{
    bfs->steps[bfs_index(bfs, tile)] = (uint8_t)steps;
    bfs->reached[bfs->count++] = tile;
}

void bfs_add_source(Bfs *bfs, Tile tile)
{
    if (is_unreached(bfs, tile))
        reach(bfs, tile, 0);
}

void bfs_spread(Bfs *bfs, const Map *map, Layers blocked_by, int most_steps)
{
    Terrain terrain = {.map = map};
    for (int i = 0; i < bfs->count; i++) {
        Tile from = bfs->reached[i];
        int steps = bfs_steps(bfs, from) + 1;
        if (steps > most_steps)
            return;
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                Tile to = {from.x + x, from.y + y};
                if (is_unreached(bfs, to) &&
                    !step_cast(terrain, from, direction_of(x, y), blocked_by).layer)
                    reach(bfs, to, steps);
            }
        }
    }
}
