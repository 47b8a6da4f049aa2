/* Runs as textures. A run can live in only a few places, chosen by its hash, and takes the one that
 * has gone unused the longest. So the cache has a fixed size, and needs no sweeping: after a resize
 * the old sizes simply age out. */
#pragma once

#include "client/game/text/run.h"

enum { CACHE_SETS = 256, CACHE_WAYS = 8 };

/* Sizes are in real pixels. */
typedef struct Stamp {
    Run run;
    int size;
    SDL_Texture *texture; /* NULL if it shows nothing */
    SDL_Rect place;       /* of the texture, from the pen on the baseline */
    int advance;
    uint64_t last_use;
} Stamp;

/* All zero is empty. */
typedef struct RunCache {
    Stamp sets[CACHE_SETS][CACHE_WAYS];
    uint64_t uses, renders;
} RunCache;

void run_cache_clear(RunCache *cache);

/* Valid until the next call. */
const Stamp *run_cache_get(RunCache *cache, Faces *faces, SDL_Renderer *renderer, const Run *run,
                           int size);
