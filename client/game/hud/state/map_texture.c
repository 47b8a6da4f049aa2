#include "client/game/hud/state/map_texture.h"

#include "client/game/gfx/palette.h"

#include <string.h>

static Colour colour_of(Cell cell)
{
    /* Dim, so that the marks on it stand out. */
    if (cell_layer(cell) == LAYER_CRATES)
        return colour_faded(palette.crate, 0.55);
    return colour_faded(palette.wall, cell_layer(cell) ? 0.7 : 0);
}

static void paint_row(MapTexture *map_texture, int32_t y, const Cell *cells)
{
    Colour pixels[MAP_MAX_SIDE];
    for (int32_t x = 0; x < map_texture->width; x++)
        pixels[x] = colour_of(cells[x]);
    SDL_UpdateTexture(map_texture->texture, &(SDL_Rect){0, y, map_texture->width, 1}, pixels,
                      (int)sizeof pixels);
    memcpy(map_texture->painted[y], cells, (size_t)map_texture->width);
}

void map_texture_update(MapTexture *map_texture, SDL_Renderer *renderer, const Map *map)
{
    bool resized = map_texture->width != map->width || map_texture->height != map->height;
    if (resized) {
        map_texture_destroy(map_texture);
        map_texture->width = map->width;
        map_texture->height = map->height;
        map_texture->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                                 SDL_TEXTUREACCESS_STATIC, map->width, map->height);
        SDL_SetTextureBlendMode(map_texture->texture, SDL_BLENDMODE_BLEND);
    }
    for (int32_t y = 0; y < map->height; y++) {
        const Cell *cells = map->cells + (ptrdiff_t)y * map->width;
        if (resized || memcmp(map_texture->painted[y], cells, (size_t)map->width) != 0)
            paint_row(map_texture, y, cells);
    }
}

void map_texture_destroy(MapTexture *map_texture)
{
    if (map_texture->texture)
        SDL_DestroyTexture(map_texture->texture);
    map_texture->texture = NULL;
    map_texture->width = map_texture->height = 0;
}
