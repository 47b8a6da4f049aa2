#include "client/bots/flood.h"

#include <string.h>

void flood_init(Flood *flood, Tile centre)
{
    flood->centre = centre;
    flood->count = 0;
    memset(flood->steps, FLOOD_FAR, sizeof flood->steps);
}

static bool is_unreached(const Flood *flood, Tile tile)
{
    return flood_holds(flood, tile) && flood->steps[flood_index(flood, tile)] == FLOOD_FAR;
}

static void reach(Flood *flood, Tile tile, int steps)
{
    flood->steps[flood_index(flood, tile)] = (uint8_t)steps;
    flood->reached[flood->count++] = tile;
}

void flood_add_source(Flood *flood, Tile tile)
{
    if (is_unreached(flood, tile))
        reach(flood, tile, 0);
}

void flood_spread(Flood *flood, const Map *map, Layers blocked_by, int most_steps)
{
    Terrain terrain = {.map = map};
    for (int i = 0; i < flood->count; i++) {
        Tile from = flood->reached[i];
        int steps = flood_steps(flood, from) + 1;
        if (steps > most_steps)
            return;
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                Tile to = {from.x + x, from.y + y};
                if (is_unreached(flood, to) &&
                    !step_cast(terrain, from, direction_of(x, y), blocked_by).layer)
                    reach(flood, to, steps);
            }
        }
    }
}
