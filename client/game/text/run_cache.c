#include "client/game/text/run_cache.h"

#include "client/game/text/grapheme.h"
#include "client/game/text/pixel_font.h"

#include <string.h>
#include <utf8proc.h>

static void stamp_clear(Stamp *stamp)
{
    if (stamp->texture)
        SDL_DestroyTexture(stamp->texture);
    *stamp = (Stamp){0};
}

void run_cache_clear(RunCache *cache)
{
    for (size_t set = 0; set < CACHE_SETS; set++)
        for (size_t way = 0; way < CACHE_WAYS; way++)
            stamp_clear(&cache->sets[set][way]);
}

static Ink ink_of(Faces *faces, const Run *run, int size)
{
    Ink ink = run->face == NO_FACE ? (Ink){0} : faces_render(faces, run->face, size, run->text);
    size_t at = 0;
    int32_t first = code_point_next(run->text, &at);
    /* A joiner or a filler is meant to show nothing, and is no missing character. */
    if (ink.surface || utf8proc_get_property(first)->ignorable)
        return ink;
    return pixel_font_render(first, size);
}

static void stamp_render(Stamp *stamp, Faces *faces, SDL_Renderer *renderer)
{
    Ink ink = ink_of(faces, &stamp->run, stamp->size);
    stamp->advance = ink.advance;
    if (ink.surface && strcmp(stamp->run.text, " ") != 0)
        stamp->texture = ink_outline(&ink, renderer);
    SDL_FreeSurface(ink.surface);
    stamp->place = (SDL_Rect){.x = -ink.outline, .y = -ink.outline - ink.baseline};
    if (stamp->texture)
        SDL_QueryTexture(stamp->texture, NULL, NULL, &stamp->place.w, &stamp->place.h);
}

/* FNV-1a, folded because its low bits mix the least. */
static uint32_t hash(const Run *run, int size)
{
    uint32_t value = UINT32_C(2166136261) ^ (uint32_t)size;
    for (const char *byte = run->text; *byte; byte++)
        value = (value * UINT32_C(16777619)) ^ (unsigned char)*byte;
    value *= UINT32_C(16777619);
    return value ^ value >> 16;
}

const Stamp *run_cache_get(RunCache *cache, Faces *faces, SDL_Renderer *renderer, const Run *run,
                           int size)
{
    Stamp *set = cache->sets[hash(run, size) % CACHE_SETS], *stalest = set;
    for (Stamp *stamp = set; stamp < set + CACHE_WAYS; stamp++) {
        if (stamp->size == size && stamp->run.face == run->face &&
            strcmp(stamp->run.text, run->text) == 0) {
            stamp->last_use = ++cache->uses;
            return stamp;
        }
        if (stamp->last_use < stalest->last_use)
            stalest = stamp;
    }
    stamp_clear(stalest);
    *stalest = (Stamp){.run = *run, .size = size, .last_use = ++cache->uses};
    stamp_render(stalest, faces, renderer);
    cache->renders++;
    return stalest;
}
