#include "client/game/sprites/sprite_surface.h"

#include "client/game/gfx/palette.h"
#include "client/game/sprites/sheet.h"

SDL_Surface *sprite_surface_create(const char *name, int scale)
{
    SheetSprite art;
    SheetIndex index;
    sheet_index_build(&index);
    bool found = sheet_index_find(&index, name, &art);
    ASSERT(found);
    /* Square, as desktops would stretch it otherwise. */
    int side = MAX(art.width, art.height);
    int left = (side - art.width) / 2, top = (side - art.height) / 2;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side * scale, side * scale, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < art.height; y++) {
        for (int x = 0; x < art.width; x++) {
            Colour colour = colour_of_code(sheet_sprite_code(&art, 0, x, y), 1);
            SDL_FillRect(surface, &(SDL_Rect){(left + x) * scale, (top + y) * scale, scale, scale},
                         SDL_MapRGBA(surface->format, colour.r, colour.g, colour.b, colour.a));
        }
    }
    return surface;
}
