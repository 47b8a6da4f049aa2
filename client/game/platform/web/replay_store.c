/* A page's recordings are downloads, which it cannot look at again. */
#include "client/game/platform/replay_store.h"

const char *replay_store_name(const Platform *platform)
{
    (void)platform;
    return "your browser's downloads";
}

bool replay_store_list(const Platform *platform, SavedReplays *list, Problem *problem)
{
    saved_replays_clear(list);
    return replay_store_show(platform, problem);
}

bool replay_store_show(const Platform *platform, Problem *problem)
{
    return problem_set(problem, "A page cannot look in %s.", replay_store_name(platform));
}
