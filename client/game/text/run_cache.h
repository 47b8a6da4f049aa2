/* Caches rendered runs as textures. The cache is set-associative: a run's hash picks a set, and
 * a new run replaces the least recently used one in that set. Its size is therefore fixed and it
 * needs no sweeping. After the window is resized, the textures of the old size are simply
 * evicted over time. */
#pragma once

#include "client/game/text/run.h"

enum { CACHE_SETS = 256, CACHE_WAYS = 8 };

/* Sizes are in display pixels. */
typedef struct CachedRun {
    TextRun run;
    int size;
    SDL_Texture *texture; /* NULL if it shows nothing */
    SDL_Rect place;       /* of the texture, from the pen on the baseline */
    int advance;
    uint64_t last_use;
} CachedRun;

/* All zero is empty. */
typedef struct RunCache {
    CachedRun sets[CACHE_SETS][CACHE_WAYS];
    uint64_t uses, renders;
} RunCache;

void run_cache_clear(RunCache *cache);

/* Valid until the next call. */
const CachedRun *run_cache_get(RunCache *cache, SystemFonts *system_fonts, SDL_Renderer *renderer,
                               const TextRun *run, int size);
