#include "client/game/sprites/atlas.h"

#include "client/game/gfx/palette.h"
#include "client/game/sprites/sheet.h"

#include <stdlib.h>

/* The gutter keeps a scaled copy from picking up its neighbour's edge. */
enum { ATLAS_WIDTH = 2048, GUTTER = 1, MOST_CELS = 2048 };

/* A cel is one frame, in one colour variant, facing one way. The last variant is the white one. */
typedef struct AtlasEntry {
    SheetSprite art;
    int variants, first_cel;
    bool solid; /* it hides all that is behind it, and so needs no blending */
} AtlasEntry;

struct Atlas {
    const Canvas *canvas;
    SDL_Texture *texture;
    AtlasEntry entries[SPRITE_COUNT];
    SDL_Rect cels[MOST_CELS];
    int cel_count;
    int height;
};

static AtlasEntry entry_of(Sprite sprite)
{
    AtlasEntry entry = {.variants = 2, .solid = true};
    SheetSprite *art = &entry.art;
    Sprite stand_in = sprite < SPRITE_FIRST_ENEMY ? SPRITE_THING : SPRITE_ENEMY;
    bool found = sheets_find(sprite_name(sprite), art) || sheets_find(sprite_name(stand_in), art);
    ASSERT(found);
    for (int y = 0; y < art->height; y++) {
        for (int x = 0; x < art->frames * art->width; x++) {
            char code = sheet_sprite_code(art, x / art->width, x % art->width, y);
            if (colour_code_follows_player(code))
                entry.variants = PLAYER_COLOUR_COUNT + 1;
            entry.solid &= colour_of_code(code, 1).a == SDL_ALPHA_OPAQUE;
        }
    }
    return entry;
}

static SDL_Rect cel_of(const Atlas *atlas, const AtlasEntry *entry, int frame, int variant,
                       bool mirrored)
{
    return atlas->cels[entry->first_cel + (frame * entry->variants + variant) * 2 + mirrored];
}

/* Puts the cels side by side on shelves, and gives the height that they take. */
static int lay_out(Atlas *atlas)
{
    int x = 0, shelf = 0, bottom = 0;
    for (AtlasEntry *entry = atlas->entries; entry < atlas->entries + SPRITE_COUNT; entry++) {
        int width = entry->art.width * ART_SCALE, height = entry->art.height * ART_SCALE;
        entry->first_cel = atlas->cel_count;
        for (int i = 0; i < entry->art.frames * entry->variants * 2; i++) {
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

static uint32_t pixel_of(const AtlasEntry *entry, char code, int variant)
{
    Colour colour = colour_of_code(code, (uint32_t)variant + 1);
    if (variant == entry->variants - 1 && colour.a == SDL_ALPHA_OPAQUE && code != 'k')
        colour = palette.flash;
    return (uint32_t)colour.a << 24 | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
}

static void paint(const Atlas *atlas, uint32_t *pixels, const AtlasEntry *entry, int frame,
                  int variant)
{
    SDL_Rect plain = cel_of(atlas, entry, frame, variant, false);
    SDL_Rect mirror = cel_of(atlas, entry, frame, variant, true);
    for (int y = 0; y < plain.h; y++) {
        for (int x = 0; x < plain.w; x++) {
            char code = sheet_sprite_code(&entry->art, frame, x / ART_SCALE, y / ART_SCALE);
            uint32_t pixel = pixel_of(entry, code, variant);
            pixels[(plain.y + y) * ATLAS_WIDTH + plain.x + x] = pixel;
            pixels[(mirror.y + y) * ATLAS_WIDTH + mirror.x + mirror.w - 1 - x] = pixel;
        }
    }
}

/* The texture's user data says which palette it was painted in. */
static void *palette_mark(void)
{
    return palette.colour_blind ? &palette : NULL;
}

static void paint_texture(const Atlas *atlas)
{
    uint32_t *pixels = allocate((size_t)atlas->height * ATLAS_WIDTH, sizeof *pixels);
    for (const AtlasEntry *entry = atlas->entries; entry < atlas->entries + SPRITE_COUNT; entry++)
        for (int frame = 0; frame < entry->art.frames; frame++)
            for (int variant = 0; variant < entry->variants; variant++)
                paint(atlas, pixels, entry, frame, variant);
    SDL_UpdateTexture(atlas->texture, NULL, pixels, ATLAS_WIDTH * sizeof *pixels);
    SDL_SetTextureUserData(atlas->texture, palette_mark());
    free(pixels);
}

Atlas *atlas_create(const Canvas *canvas)
{
    Atlas *atlas = allocate(1, sizeof *atlas);
    atlas->canvas = canvas;
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++)
        atlas->entries[sprite] = entry_of(sprite);
    atlas->height = lay_out(atlas);
    atlas->texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                       SDL_TEXTUREACCESS_STATIC, ATLAS_WIDTH, atlas->height);
    if (!atlas->texture)
        panic(SDL_GetError(), __FILE__, __LINE__);
    SDL_SetTextureScaleMode(atlas->texture, SDL_ScaleModeNearest);
    paint_texture(atlas);
    return atlas;
}

void atlas_destroy(Atlas *atlas)
{
    if (atlas)
        SDL_DestroyTexture(atlas->texture);
    free(atlas);
}

void atlas_draw(const Atlas *atlas, Sprite sprite, Pixel centre, Pose pose)
{
    if (atlas->canvas->steady) {
        if (sprite_is_flash(sprite))
            return;
        pose.flashing = false;
        pose.frame = sprite_flickers(sprite) ? 0 : pose.frame;
    }
    if (SDL_GetTextureUserData(atlas->texture) != palette_mark())
        paint_texture(atlas);
    const AtlasEntry *entry = &atlas->entries[sprite];
    double scale = pose.scale > 0 ? pose.scale : ART_SCALE;
    Area area = area_around(centre, entry->art.width * scale, entry->art.height * scale);
    if (!area_overlaps(area, canvas_area(atlas->canvas)))
        return;
    int white = entry->variants - 1;
    int variant = pose.flashing ? white : (int)((pose.player - 1) % (uint32_t)white);
    int frame = (int)(pose.frame % atlas_frames(atlas, sprite));
    SDL_Rect from = cel_of(atlas, entry, frame, variant, pose.mirrored);
    SDL_Rect to = canvas_output_rect(atlas->canvas, area);
    bool blends = !entry->solid || pose.fade > 0;
    SDL_SetTextureBlendMode(atlas->texture, blends ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureAlphaMod(atlas->texture, colour_faded(palette.flash, 1 - pose.fade).a);
    SDL_RenderCopy(atlas->canvas->renderer, atlas->texture, &from, &to);
}

uint32_t atlas_frames(const Atlas *atlas, Sprite sprite)
{
    return (uint32_t)atlas->entries[sprite].art.frames;
}

PixelSize atlas_size(const Atlas *atlas, Sprite sprite)
{
    const SheetSprite *art = &atlas->entries[sprite].art;
    return (PixelSize){art->width * ART_SCALE, art->height * ART_SCALE};
}
