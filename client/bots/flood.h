/* Walking distances on the patch of map around a bot, found breadth first. The patch has a fixed
 * size, so a bot costs the same in any arena. */
#pragma once

#include "common/rules/step.h"

enum {
    FLOOD_RADIUS = 10,
    FLOOD_SIDE = 2 * FLOOD_RADIUS + 1,
    FLOOD_TILES = FLOOD_SIDE * FLOOD_SIDE,
    FLOOD_FAR = UINT8_MAX,
};

typedef struct Flood {
    Tile centre;
    int count;
    Tile reached[FLOOD_TILES];  /* nearest first */
    uint8_t steps[FLOOD_TILES]; /* by flood_index; FLOOD_FAR where it has not reached */
} Flood;

void flood_init(Flood *flood, Tile centre);

/* Adds a tile to measure from, unless it is off the patch. */
void flood_add_source(Flood *flood, Tile tile);

void flood_spread(Flood *flood, const Map *map, Layers blocked_by, int most_steps);

static inline bool flood_holds(const Flood *flood, Tile tile)
{
    return tile.x >= flood->centre.x - FLOOD_RADIUS && tile.x <= flood->centre.x + FLOOD_RADIUS &&
           tile.y >= flood->centre.y - FLOOD_RADIUS && tile.y <= flood->centre.y + FLOOD_RADIUS;
}

/* The tile must be on the patch. */
static inline int flood_index(const Flood *flood, Tile tile)
{
    return (tile.y - flood->centre.y + FLOOD_RADIUS) * FLOOD_SIDE + tile.x - flood->centre.x +
           FLOOD_RADIUS;
}

/* From the nearest source. */
static inline int flood_steps(const Flood *flood, Tile tile)
{
    return flood_holds(flood, tile) ? flood->steps[flood_index(flood, tile)] : FLOOD_FAR;
}
