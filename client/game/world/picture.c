#include "client/game/world/picture.h"

#include "client/game/gfx/palette.h"
#include "client/game/world/sheet.h"

SDL_Surface *picture_of(const char *name, int scale)
{
    Drawing drawing;
    bool found = sheets_find(name, &drawing);
    ASSERT(found);
    /* Square, as desktops would stretch it otherwise. */
    int side = MAX(drawing.width, drawing.height);
    int left = (side - drawing.width) / 2, top = (side - drawing.height) / 2;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side * scale, side * scale, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < drawing.height; y++) {
        for (int x = 0; x < drawing.width; x++) {
            Colour colour = ink_colour(drawing_ink(&drawing, 0, x, y), 1);
            SDL_FillRect(surface, &(SDL_Rect){(left + x) * scale, (top + y) * scale, scale, scale},
                         SDL_MapRGBA(surface->format, colour.r, colour.g, colour.b, colour.a));
        }
    }
    return surface;
}
