/* Turns a file, or a replay's name on the page's server, into a Viewer or a sentence that says why
 * not. */
#pragma once

#include "client/game/platform/replay_load.h"
#include "client/game/replay/viewer.h"

/* All zero is idle. */
typedef struct ReplayLoader {
    ReplayLoad *load;
    char title[160]; /* what a sentence calls the last replay that was asked for */
} ReplayLoader;

/* It gives up any earlier load. */
void replay_loader_start(ReplayLoader *loader, ReplaySource source);
void replay_loader_stop(ReplayLoader *loader);

/* It is pending while idle too. The caller owns the viewer. */
LoadState replay_loader_poll(ReplayLoader *loader, ReplaySceneDesc desc, Micros now,
                             Viewer **viewer, Problem *problem);
