/* Stores the player's personal bests, as a text that bests/bests.h reads and writes. */
#pragma once

#include "client/game/platform/platform.h"

typedef enum StoreResult { STORE_EMPTY, STORE_FOUND, STORE_UNREADABLE } StoreResult;

/* A text that does not fit is STORE_UNREADABLE. */
StoreResult bests_store_read(Platform *platform, char *text, size_t size);

bool bests_store_write(Platform *platform, const char *text);

/* For a message: a file's path, or a key in the browser's storage. It lasts as long as the
 * platform. */
const char *bests_store_name(const Platform *platform);
