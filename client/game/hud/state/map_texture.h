/* Keeps the minimap's texture up to date. The texture has one pixel for each tile, starting from
 * the map's top left corner. */
#pragma once

#include "client/game/gfx/canvas.h"
#include "common/rules/map.h"

/* All zero has no texture yet. */
typedef struct MapTexture {
    SDL_Texture *texture;
    int32_t width, height;
    Cell painted[MAP_MAX_SIDE][MAP_MAX_SIDE];
} MapTexture;

/* Repaints the rows that differ from the map. Comparing costs microseconds and, unlike listening
 * for changes, cannot miss one. */
void map_texture_update(MapTexture *map_texture, SDL_Renderer *renderer, const Map *map);

void map_texture_destroy(MapTexture *map_texture);
