#include "client/game/platform/replay_load.h"

#include "client/game/platform/web/page.h"
#include "protocol/replay_name.h"

#include <SDL.h>
#include <stdlib.h>

struct ReplayLoad {
    bool has_bad_name;
};

void web_dropped_file(const char *name)
{
    /* As with SDL's own drop events, whoever takes it frees the name. */
    SDL_Event event = {.drop = {.type = SDL_DROPFILE}};
    if (SDL_asprintf(&event.drop.file, "%s", name) >= 0 && SDL_PushEvent(&event) <= 0)
        SDL_free(event.drop.file);
}

ReplayLoad *replay_load_start(ReplaySource source)
{
    ReplayLoad *load = allocate(1, sizeof *load);
    if (!source.is_on_server)
        page_replay_read_dropped(REPLAY_MAX_BYTES + 1);
    else if (replay_name_is_valid(source.name, ""))
        page_replay_fetch(source.name, REPLAY_MAX_BYTES + 1);
    else
        load->has_bad_name = true;
    return load;
}

LoadState replay_load_poll(ReplayLoad *load, ReplayBytes *file, Problem *problem)
{
    if (load->has_bad_name) {
        problem_set(problem, "has a name that no replay can have. Part of the link may be missing, "
                             "so ask for it again");
        return LOAD_FAILED;
    }
    int size = page_replay_poll(problem->text, sizeof problem->text);
    if (size < 0)
        return size == PAGE_REPLAY_PENDING ? LOAD_PENDING : LOAD_FAILED;
    *file = (ReplayBytes){allocate((size_t)size + 1, 1), (size_t)size};
    page_replay_copy(file->bytes);
    return LOAD_READY;
}

void replay_load_destroy(ReplayLoad *load)
{
    if (load)
        page_replay_cancel();
    free(load);
}
