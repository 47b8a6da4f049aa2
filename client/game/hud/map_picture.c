#include "client/game/hud/map_picture.h"

#include "client/game/gfx/palette.h"

#include <string.h>

static Colour colour_of(Cell cell)
{
    /* Dim, so that the marks on it stand out. */
    if (cell_layer(cell) == LAYER_CRATES)
        return colour_faded(palette.crate, 0.55);
    return colour_faded(palette.wall, cell_layer(cell) ? 0.7 : 0);
}

static void paint_row(MapPicture *picture, int32_t y, const Cell *cells)
{
    Colour pixels[MAP_MAX_SIDE];
    for (int32_t x = 0; x < picture->width; x++)
        pixels[x] = colour_of(cells[x]);
    SDL_UpdateTexture(picture->texture, &(SDL_Rect){0, y, picture->width, 1}, pixels,
                      (int)sizeof pixels);
    memcpy(picture->painted[y], cells, (size_t)picture->width);
}

void map_picture_update(MapPicture *picture, SDL_Renderer *renderer, const Map *map)
{
    bool resized = picture->width != map->width || picture->height != map->height;
    if (resized) {
        map_picture_destroy(picture);
        picture->width = map->width;
        picture->height = map->height;
        picture->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, map->width, map->height);
        SDL_SetTextureBlendMode(picture->texture, SDL_BLENDMODE_BLEND);
    }
    for (int32_t y = 0; y < map->height; y++) {
        const Cell *cells = map->cells + (ptrdiff_t)y * map->width;
        if (resized || memcmp(picture->painted[y], cells, (size_t)map->width) != 0)
            paint_row(picture, y, cells);
    }
}

void map_picture_destroy(MapPicture *picture)
{
    if (picture->texture)
        SDL_DestroyTexture(picture->texture);
    picture->texture = NULL;
    picture->width = picture->height = 0;
}
