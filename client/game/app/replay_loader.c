#include "client/game/app/replay_loader.h"

#include "client/game/unicode/bidi.h"
#include "common/base/text.h"

#include <stdio.h>
#include <string.h>

void replay_loader_start(ReplayLoader *loader, ReplaySource source)
{
    replay_loader_stop(loader);
    loader->load = replay_load_start(source);
    const char *slash = strrchr(source.name, '/');
    char name[128];
    text_copy_clean(name, sizeof name, slash && slash[1] ? slash + 1 : source.name);
    if (source.is_on_server)
        text_copy(loader->title, sizeof loader->title, "The replay in this link");
    else
        snprintf(loader->title, sizeof loader->title, "\"" BIDI_ISOLATED "\"", name);
}

void replay_loader_stop(ReplayLoader *loader)
{
    replay_load_destroy(loader->load);
    loader->load = NULL;
}

LoadState replay_loader_poll(ReplayLoader *loader, ReplaySceneDesc desc, Micros now,
                             Viewer **viewer, Problem *problem)
{
    if (!loader->load)
        return LOAD_PENDING;
    ReplayBytes file;
    Problem cause;
    LoadState state = replay_load_poll(loader->load, &file, &cause);
    if (state == LOAD_PENDING)
        return state;
    replay_loader_stop(loader);
    *viewer = state == LOAD_READY ? viewer_open(desc, file, now, &cause) : NULL;
    if (*viewer)
        return LOAD_READY;
    problem_set(problem, "%s %s.", loader->title, cause.text);
    return LOAD_FAILED;
}
