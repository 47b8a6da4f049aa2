/* The folder in which the player's own replays are kept. A page has none. */
#pragma once

#include "client/game/platform/platform.h"

#include <stdlib.h>

typedef struct SavedReplay {
    char *path;
    char title[128]; /* clean text */
    int64_t size, changed_at;
} SavedReplay;

/* All zero is empty. */
typedef struct SavedReplays {
    SavedReplay *items; /* newest first */
    size_t count;
} SavedReplays;

/* As clean text, for a message. It lasts as long as the platform. */
const char *replay_store_name(const Platform *platform);

/* Replaces what the list held. A folder that does not exist yet is empty, and no failure. */
bool replay_store_list(const Platform *platform, SavedReplays *list, Problem *problem);

/* Asks the desktop to show the folder. */
bool replay_store_show(const Platform *platform, Problem *problem);

static inline void saved_replays_clear(SavedReplays *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i].path);
    free(list->items);
    *list = (SavedReplays){0};
}
