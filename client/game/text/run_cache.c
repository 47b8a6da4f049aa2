#include "client/game/text/run_cache.h"

#include "client/game/text/outline.h"
#include "client/game/text/pixel_font.h"
#include "client/game/unicode/bidi.h"
#include "client/game/unicode/grapheme.h"

#include <string.h>
#include <utf8proc.h>

static void cached_run_clear(CachedRun *cached)
{
    if (cached->texture)
        SDL_DestroyTexture(cached->texture);
    *cached = (CachedRun){0};
}

void run_cache_clear(RunCache *cache)
{
    for (size_t set = 0; set < CACHE_SETS; set++)
        for (size_t way = 0; way < CACHE_WAYS; way++)
            cached_run_clear(&cache->sets[set][way]);
}

static TextBitmap bitmap_of(SystemFonts *system_fonts, const TextRun *run, int size)
{
    TextBitmap bitmap = run->face == NO_FACE ? (TextBitmap){0}
                                             : system_fonts_render(system_fonts, run->face, size,
                                                                   run->text, run->right_to_left);
    size_t at = 0;
    int32_t first = code_point_next(run->text, &at);
    /* A joiner or a filler is meant to show nothing, and is no missing character. */
    if (bitmap.surface || utf8proc_get_property(first)->ignorable)
        return bitmap;
    return pixel_font_render(run->right_to_left ? bidi_mirror(first) : first, size);
}

static void cached_run_render(CachedRun *cached, SystemFonts *system_fonts, SDL_Renderer *renderer)
{
    TextBitmap bitmap = bitmap_of(system_fonts, &cached->run, cached->size);
    cached->advance = bitmap.advance;
    if (bitmap.surface && strcmp(cached->run.text, " ") != 0)
        cached->texture = outline_texture(&bitmap, renderer);
    SDL_FreeSurface(bitmap.surface);
    cached->place = (SDL_Rect){.x = -bitmap.outline, .y = -bitmap.outline - bitmap.baseline};
    if (cached->texture)
        SDL_QueryTexture(cached->texture, NULL, NULL, &cached->place.w, &cached->place.h);
}

/* FNV-1a, folded because its low bits mix the least. */
static uint32_t hash(const TextRun *run, int size)
{
    uint32_t value = UINT32_C(2166136261) ^ (uint32_t)size;
    for (const char *byte = run->text; *byte; byte++)
        value = (value * UINT32_C(16777619)) ^ (unsigned char)*byte;
    value *= UINT32_C(16777619);
    return value ^ value >> 16;
}

const CachedRun *run_cache_get(RunCache *cache, SystemFonts *system_fonts, SDL_Renderer *renderer,
                               const TextRun *run, int size)
{
    CachedRun *set = cache->sets[hash(run, size) % CACHE_SETS], *stalest = set;
    for (CachedRun *cached = set; cached < set + CACHE_WAYS; cached++) {
        if (cached->size == size && cached->run.face == run->face &&
            cached->run.right_to_left == run->right_to_left &&
            strcmp(cached->run.text, run->text) == 0) {
            cached->last_use = ++cache->uses;
            return cached;
        }
        if (cached->last_use < stalest->last_use)
            stalest = cached;
    }
    cached_run_clear(stalest);
    *stalest = (CachedRun){.run = *run, .size = size, .last_use = ++cache->uses};
    cached_run_render(stalest, system_fonts, renderer);
    cache->renders++;
    return stalest;
}
