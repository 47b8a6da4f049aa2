/* Brings a replay's bytes into memory. */
#pragma once

#include "client/game/settings/launch_settings.h"
#include "protocol/replay/format.h"

typedef struct ReplayLoad ReplayLoad;

typedef enum LoadState { LOAD_PENDING, LOAD_READY, LOAD_FAILED } LoadState;

/* There can be one at a time. It copies the name. */
ReplayLoad *replay_load_start(ReplaySource source);

/* Call it until it is no longer pending. The caller frees the bytes. Of a file that is too large
 * for a replay, it gives only enough to show that. The problem is worded to follow the file's
 * name. */
LoadState replay_load_poll(ReplayLoad *load, ReplayBytes *file, Problem *problem);

/* Accepts NULL. */
void replay_load_destroy(ReplayLoad *load);
