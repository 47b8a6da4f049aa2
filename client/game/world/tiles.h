/* These helpers are shared by the code that draws the map tile by tile: the floor, the walls and
 * what lies outside them. */
#pragma once

#include "client/game/world/draw.h"
#include "common/base/rng.h"

#include <math.h>

enum { TILE = PIXELS_PER_UNIT, HALF_TILE = TILE / 2 };

/* Both corners are included. */
typedef struct TileRange {
    Tile first, last;
} TileRange;

/* The arena's tiles on the canvas, and `rim` more beyond its edge. A margin takes in those whose
 * light or shadow reaches the canvas. */
static inline TileRange tiles_in_view(const WorldView *view, int rim)
{
    Area shown = canvas_area(view->canvas);
    Point first = camera_to_world(&view->camera, (Pixel){shown.x - TILE, shown.y - 2 * TILE});
    Point last = camera_to_world(&view->camera,
                                 (Pixel){shown.x + shown.width + TILE, shown.y + shown.height});
    const Map *map = view->map;
    return (TileRange){
        {MAX((int)lround(first.x), map->min.x - rim), MAX((int)lround(first.y), map->min.y - rim)},
        {MIN((int)lround(last.x), map->max.x + rim), MIN((int)lround(last.y), map->max.y + rim)}};
}

static inline Sprite scenery_sprite(const WorldView *view, Sprite sprite)
{
    return sprite_in_scenery(sprite, view->scenery);
}

static inline Pixel tile_place(const WorldView *view, Tile tile)
{
    return view_to_canvas(view, (Point){tile.x, tile.y});
}

/* A random number that is always the same for a tile, so every player sees the same arena. */
static inline uint32_t tile_hash(Tile tile)
{
    Rng rng = {(uint64_t)(uint32_t)tile.x << 32 | (uint32_t)tile.y};
    return (uint32_t)rng_next(&rng);
}
