#include "client/game/world/atlas.h"

#include "client/game/gfx/palette.h"
#include "client/game/world/sheet.h"

#include <stdlib.h>

/* The gutter keeps a scaled copy from picking up its neighbour's edge. */
enum { ATLAS_WIDTH = 2048, GUTTER = 1, MOST_CELS = 2048 };

/* A cel is one frame, in one coat, facing one way. The last coat is the white one. */
typedef struct Entry {
    Drawing drawing;
    int coats, first_cel;
    bool solid; /* it hides all that is behind it, and so needs no blending */
} Entry;

struct Atlas {
    const Canvas *canvas;
    SDL_Texture *texture;
    Entry entries[SPRITE_COUNT];
    SDL_Rect cels[MOST_CELS];
    int cel_count;
};

static Entry entry_of(Sprite sprite)
{
    Entry entry = {.coats = 2, .solid = true};
    Drawing *drawing = &entry.drawing;
    Sprite stand_in = sprite < SPRITE_FIRST_ENEMY ? SPRITE_THING : SPRITE_ENEMY;
    bool found =
        sheets_find(sprite_name(sprite), drawing) || sheets_find(sprite_name(stand_in), drawing);
    ASSERT(found);
    for (int y = 0; y < drawing->height; y++) {
        for (int x = 0; x < drawing->frames * drawing->width; x++) {
            char ink = drawing_ink(drawing, x / drawing->width, x % drawing->width, y);
            if (ink_follows_player(ink))
                entry.coats = PLAYER_COLOUR_COUNT + 1;
            entry.solid &= ink_colour(ink, 1).a == SDL_ALPHA_OPAQUE;
        }
    }
    return entry;
}

static SDL_Rect cel_of(const Atlas *atlas, const Entry *entry, int frame, int coat, bool mirrored)
{
    return atlas->cels[entry->first_cel + (frame * entry->coats + coat) * 2 + mirrored];
}

/* Puts the cels side by side on shelves, and gives the height that they take. */
static int lay_out(Atlas *atlas)
{
    int x = 0, shelf = 0, bottom = 0;
    for (Entry *entry = atlas->entries; entry < atlas->entries + SPRITE_COUNT; entry++) {
        int width = entry->drawing.width * ART_SCALE, height = entry->drawing.height * ART_SCALE;
        entry->first_cel = atlas->cel_count;
        for (int i = 0; i < entry->drawing.frames * entry->coats * 2; i++) {
            ASSERT(atlas->cel_count < MOST_CELS && width <= ATLAS_WIDTH);
            if (x + width > ATLAS_WIDTH) {
                x = 0;
                shelf = bottom + GUTTER;
            }
            atlas->cels[atlas->cel_count++] = (SDL_Rect){x, shelf, width, height};
            x += width + GUTTER;
            bottom = MAX(bottom, shelf + height);
        }
    }
    return bottom;
}

static uint32_t pixel_of(const Entry *entry, char ink, int coat)
{
    Colour colour = ink_colour(ink, (uint32_t)coat + 1);
    if (coat == entry->coats - 1 && colour.a == SDL_ALPHA_OPAQUE && ink != 'k')
        colour = palette.flash;
    return (uint32_t)colour.a << 24 | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
}

static void paint(const Atlas *atlas, uint32_t *pixels, const Entry *entry, int frame, int coat)
{
    SDL_Rect plain = cel_of(atlas, entry, frame, coat, false);
    SDL_Rect mirror = cel_of(atlas, entry, frame, coat, true);
    for (int y = 0; y < plain.h; y++) {
        for (int x = 0; x < plain.w; x++) {
            char ink = drawing_ink(&entry->drawing, frame, x / ART_SCALE, y / ART_SCALE);
            uint32_t pixel = pixel_of(entry, ink, coat);
            pixels[(plain.y + y) * ATLAS_WIDTH + plain.x + x] = pixel;
            pixels[(mirror.y + y) * ATLAS_WIDTH + mirror.x + mirror.w - 1 - x] = pixel;
        }
    }
}

Atlas *atlas_create(const Canvas *canvas)
{
    Atlas *atlas = allocate(1, sizeof *atlas);
    atlas->canvas = canvas;
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++)
        atlas->entries[sprite] = entry_of(sprite);
    int height = lay_out(atlas);

    uint32_t *pixels = allocate((size_t)height * ATLAS_WIDTH, sizeof *pixels);
    for (const Entry *entry = atlas->entries; entry < atlas->entries + SPRITE_COUNT; entry++)
        for (int frame = 0; frame < entry->drawing.frames; frame++)
            for (int coat = 0; coat < entry->coats; coat++)
                paint(atlas, pixels, entry, frame, coat);
    atlas->texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                       SDL_TEXTUREACCESS_STATIC, ATLAS_WIDTH, height);
    if (!atlas->texture)
        panic(SDL_GetError(), __FILE__, __LINE__);
    SDL_SetTextureScaleMode(atlas->texture, SDL_ScaleModeNearest);
    SDL_UpdateTexture(atlas->texture, NULL, pixels, ATLAS_WIDTH * sizeof *pixels);
    free(pixels);
    return atlas;
}

void atlas_destroy(Atlas *atlas)
{
    if (atlas)
        SDL_DestroyTexture(atlas->texture);
    free(atlas);
}

static bool is_on_canvas(Area area)
{
    return area.x < CANVAS_WIDTH && area.y < CANVAS_HEIGHT && area.x + area.width > 0 &&
           area.y + area.height > 0;
}

void atlas_draw(const Atlas *atlas, Sprite sprite, Pixel centre, Pose pose)
{
    const Entry *entry = &atlas->entries[sprite];
    double scale = pose.scale > 0 ? pose.scale : ART_SCALE;
    Area area = area_around(centre, entry->drawing.width * scale, entry->drawing.height * scale);
    if (!is_on_canvas(area))
        return;
    int white = entry->coats - 1;
    int coat = pose.flashing ? white : (int)((pose.player - 1) % (uint32_t)white);
    int frame = (int)(pose.frame % atlas_frames(atlas, sprite));
    SDL_Rect from = cel_of(atlas, entry, frame, coat, pose.mirrored);
    SDL_Rect to = canvas_output_rect(atlas->canvas, area);
    bool blends = !entry->solid || pose.fade > 0;
    SDL_SetTextureBlendMode(atlas->texture, blends ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureAlphaMod(atlas->texture, colour_faded(palette.flash, 1 - pose.fade).a);
    SDL_RenderCopy(atlas->canvas->renderer, atlas->texture, &from, &to);
}

uint32_t atlas_frames(const Atlas *atlas, Sprite sprite)
{
    return (uint32_t)atlas->entries[sprite].drawing.frames;
}

Size atlas_size(const Atlas *atlas, Sprite sprite)
{
    const Drawing *drawing = &atlas->entries[sprite].drawing;
    return (Size){drawing->width * ART_SCALE, drawing->height * ART_SCALE};
}
