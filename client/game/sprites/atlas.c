#include "client/game/sprites/atlas.h"

#include "client/game/gfx/palette.h"
#include "client/game/sprites/sheet.h"

#include <stdlib.h>

/* The gutter keeps a scaled copy from picking up its neighbour's edge. */
enum { ATLAS_WIDTH = 2048, GUTTER = 1, MOST_CELS = 3072 };

/* A cel is one frame, in one colour variant, facing one way. The white variant follows the others.
 */
typedef struct AtlasEntry {
    SheetSprite art;
    int colours, variants, facings, first_cel;
    bool solid; /* it hides all that is behind it, and so needs no blending */
} AtlasEntry;

typedef struct AtlasPage {
    SDL_Texture *texture; /* NULL until it is loaded */
    int height;
} AtlasPage;

struct Atlas {
    const Canvas *canvas;
    AtlasPage pages[2]; /* by sprite_is_campaign_only */
    AtlasEntry entries[SPRITE_COUNT];
    SDL_Rect cels[MOST_CELS];
    int cel_count;
};

static const AtlasPage *page_of(const Atlas *atlas, Sprite sprite)
{
    return &atlas->pages[sprite_is_campaign_only(sprite)];
}

static AtlasEntry entry_of(Sprite sprite, const SheetIndex *index)
{
    AtlasEntry entry = {.colours = 1, .facings = 1 + sprite_can_mirror(sprite), .solid = true};
    SheetSprite *art = &entry.art;
    Sprite stand_in = sprite < SPRITE_FIRST_ENEMY ? SPRITE_THING : SPRITE_ENEMY;
    bool found = sprite_find_art(sprite, index, art) || sprite_find_art(stand_in, index, art);
    ASSERT(found);
    for (int y = 0; y < art->height; y++) {
        for (int x = 0; x < art->frames * art->width; x++) {
            char code = sheet_sprite_code(art, x / art->width, x % art->width, y);
            if (colour_code_follows_player(code))
                entry.colours = PLAYER_COLOUR_COUNT;
            entry.solid = entry.solid && colour_of_code(code, 1).a == SDL_ALPHA_OPAQUE;
        }
    }
    entry.variants = entry.colours + sprite_can_flash(sprite);
    return entry;
}

/* A variant or a facing that the sprite lacks gives its plain cel. */
static SDL_Rect cel_of(const Atlas *atlas, const AtlasEntry *entry, int frame, int variant,
                       bool mirrored)
{
    int first = (frame * entry->variants + variant % entry->variants) * entry->facings;
    return atlas->cels[entry->first_cel + first + mirrored % entry->facings];
}

/* Puts the page's cels side by side on shelves, and gives the height that they take. */
static int lay_out(Atlas *atlas, const AtlasPage *page)
{
    SheetIndex index;
    sheet_index_build(&index);
    int x = 0, shelf = 0, bottom = 0;
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        if (page_of(atlas, sprite) != page)
            continue;
        AtlasEntry *entry = &atlas->entries[sprite];
        *entry = entry_of(sprite, &index);
        int width = entry->art.width * ART_SCALE, height = entry->art.height * ART_SCALE;
        entry->first_cel = atlas->cel_count;
        for (int i = 0; i < entry->art.frames * entry->variants * entry->facings; i++) {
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

static uint32_t pixel_of(Sprite sprite, const AtlasEntry *entry, char code, int variant)
{
    Colour colour = colour_code_follows_player(code) ? colour_of_code(code, (uint32_t)variant + 1)
                                                     : scenery_colour(sprite_scenery(sprite), code);
    if (variant == entry->colours && colour.a == SDL_ALPHA_OPAQUE && code != 'k')
        colour = palette.flash;
    return (uint32_t)colour.a << 24 | (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
}

static void paint(const Atlas *atlas, uint32_t *pixels, Sprite sprite, int variant)
{
    const AtlasEntry *entry = &atlas->entries[sprite];
    uint32_t by_code[INT8_MAX + 1];
    for (int code = 0; code <= INT8_MAX; code++)
        by_code[code] = pixel_of(sprite, entry, (char)code, variant);
    for (int frame = 0; frame < entry->art.frames; frame++) {
        for (int mirrored = 0; mirrored < entry->facings; mirrored++) {
            SDL_Rect cel = cel_of(atlas, entry, frame, variant, mirrored);
            for (int i = 0; i < cel.h; i++) {
                uint32_t *row = &pixels[(cel.y + i) * ATLAS_WIDTH + cel.x];
                for (int x = 0; x < cel.w; x++)
                    row[mirrored ? cel.w - 1 - x : x] = by_code[(uint8_t)sheet_sprite_code(
                        &entry->art, frame, x / ART_SCALE, i / ART_SCALE)];
            }
        }
    }
}

/* The texture's user data says which palette it was painted in. */
static void *palette_mark(void)
{
    return palette.colour_blind ? &palette : NULL;
}

static void paint_page(const Atlas *atlas, const AtlasPage *page)
{
    uint32_t *pixels = allocate((size_t)page->height * ATLAS_WIDTH, sizeof *pixels);
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++)
        if (page_of(atlas, sprite) == page)
            for (int variant = 0; variant < atlas->entries[sprite].variants; variant++)
                paint(atlas, pixels, sprite, variant);
    SDL_UpdateTexture(page->texture, NULL, pixels, ATLAS_WIDTH * sizeof *pixels);
    SDL_SetTextureUserData(page->texture, palette_mark());
    free(pixels);
}

static void load_page(Atlas *atlas, AtlasPage *page)
{
    page->height = lay_out(atlas, page);
    page->texture = SDL_CreateTexture(atlas->canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                      SDL_TEXTUREACCESS_STATIC, ATLAS_WIDTH, page->height);
    if (!page->texture)
        panic(SDL_GetError(), __FILE__, __LINE__);
    SDL_SetTextureScaleMode(page->texture, SDL_ScaleModeNearest);
    paint_page(atlas, page);
}

Atlas *atlas_create(const Canvas *canvas)
{
    Atlas *atlas = allocate(1, sizeof *atlas);
    atlas->canvas = canvas;
    load_page(atlas, &atlas->pages[false]);
    return atlas;
}

void atlas_load_campaign(Atlas *atlas)
{
    if (!atlas->pages[true].texture)
        load_page(atlas, &atlas->pages[true]);
}

void atlas_destroy(Atlas *atlas)
{
    for (size_t i = 0; atlas && i < COUNT_OF(atlas->pages); i++)
        if (atlas->pages[i].texture)
            SDL_DestroyTexture(atlas->pages[i].texture);
    free(atlas);
}

static void copy(const Atlas *atlas, SDL_Texture *texture, SDL_Rect from, SDL_Rect to, Colour tint,
                 bool solid)
{
    bool blends = !solid || tint.a < SDL_ALPHA_OPAQUE;
    SDL_SetTextureBlendMode(texture, blends ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_RenderCopy(atlas->canvas->renderer, texture, &from, &to);
}

void atlas_draw(const Atlas *atlas, Sprite sprite, Pixel centre, Pose pose)
{
    if (atlas->canvas->steady) {
        if (sprite_is_flash(sprite))
            return;
        pose.flashing = false;
        pose.frame = sprite_flickers(sprite) ? 0 : pose.frame;
    }
    const AtlasPage *page = page_of(atlas, sprite);
    ASSERT(page->texture);
    if (SDL_GetTextureUserData(page->texture) != palette_mark())
        paint_page(atlas, page);
    const AtlasEntry *entry = &atlas->entries[sprite];
    double scale = pose.scale > 0 ? pose.scale : ART_SCALE;
    Area area = area_around(centre, entry->art.width * scale, entry->art.height * scale);
    if (!area_overlaps(area, canvas_area(atlas->canvas)))
        return;
    int white = entry->colours;
    int variant = pose.flashing ? white : (int)((pose.player - 1) % (uint32_t)white);
    int frame = (int)(pose.frame % atlas_frames(atlas, sprite));
    SDL_Rect to = canvas_output_rect(atlas->canvas, area);
    if (pose.wash.a < SDL_ALPHA_OPAQUE)
        copy(atlas, page->texture, cel_of(atlas, entry, frame, variant, pose.mirrored), to,
             colour_faded(palette.flash, 1 - pose.fade), entry->solid);
    if (pose.wash.a > 0)
        copy(atlas, page->texture, cel_of(atlas, entry, frame, white, pose.mirrored), to,
             colour_faded(pose.wash, 1 - pose.fade), entry->solid);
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
