#include "client/game/text/outline.h"

static Uint32 *row_of(const SDL_Surface *surface, int y)
{
    return (Uint32 *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

static Uint32 alpha_at(const SDL_Surface *surface, int x, int y)
{
    bool inside = x >= 0 && x < surface->w && y >= 0 && y < surface->h;
    return inside ? row_of(surface, y)[x] >> 24 : 0;
}

static Uint32 outlined_pixel(const TextBitmap *bitmap, int x, int y)
{
    Uint32 alpha = 0;
    for (int dy = -2 * bitmap->outline; dy <= bitmap->outline && alpha < 255; dy++)
        for (int dx = -bitmap->outline; dx <= bitmap->outline; dx++)
            alpha = MAX(alpha, alpha_at(bitmap->surface, x + dx, y + dy));
    Uint32 grey = alpha ? alpha_at(bitmap->surface, x, y) * 255 / alpha : 0;
    return alpha << 24 | grey * 0x010101;
}

SDL_Texture *outline_texture(const TextBitmap *bitmap, SDL_Renderer *renderer)
{
    SDL_Surface *outlined = SDL_CreateRGBSurfaceWithFormat(
        0, bitmap->surface->w + 2 * bitmap->outline, bitmap->surface->h + 3 * bitmap->outline, 32,
        SDL_PIXELFORMAT_ARGB8888);
    if (!outlined)
        return NULL;
    for (int y = 0; y < outlined->h; y++)
        for (int x = 0; x < outlined->w; x++)
            row_of(outlined, y)[x] =
                outlined_pixel(bitmap, x - bitmap->outline, y - bitmap->outline);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, outlined);
    SDL_FreeSurface(outlined);
    return texture;
}
