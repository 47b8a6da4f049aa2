/* The map as a texture with a pixel to each tile, from its top left corner. */
#pragma once

#include "client/game/gfx/canvas.h"
#include "common/rules/map.h"

/* All zero has no texture yet. */
typedef struct MapPicture {
    SDL_Texture *texture;
    int32_t width, height;
    Cell painted[MAP_MAX_SIDE][MAP_MAX_SIDE];
} MapPicture;

/* Repaints the rows that differ from the map. Comparing costs microseconds and, unlike listening
 * for changes, cannot miss one. */
void map_picture_update(MapPicture *picture, SDL_Renderer *renderer, const Map *map);

void map_picture_destroy(MapPicture *picture);
