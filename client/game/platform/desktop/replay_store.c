#include "client/game/platform/replay_store.h"

#include "client/game/platform/desktop/platform_state.h"
#include "common/base/text.h"
#include "protocol/replay/format.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

const char *replay_store_name(const Platform *platform)
{
    return platform->replays_name;
}

static void add_if_replay(SavedReplays *list, const char *folder, const char *name)
{
    int length = (int)strlen(name) - (int)strlen(REPLAY_SUFFIX);
    char path[PATH_SIZE];
    struct stat status;
    if (length <= 0 || strcmp(name + length, REPLAY_SUFFIX) != 0 ||
        snprintf(path, sizeof path, "%s/%s", folder, name) >= PATH_SIZE ||
        stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    list->items = reallocate(list->items, list->count + 1, sizeof *list->items);
    SavedReplay *replay = &list->items[list->count++];
    *replay = (SavedReplay){allocate(strlen(path) + 1, 1), "", status.st_size, status.st_mtime};
    memcpy(replay->path, path, strlen(path) + 1);
    snprintf(path, sizeof path, "%.*s", length, name);
    text_copy_clean(replay->title, sizeof replay->title, path);
}

static int compare_ages(const void *a, const void *b)
{
    const SavedReplay *first = a, *second = b;
    if (first->changed_at != second->changed_at)
        return first->changed_at > second->changed_at ? -1 : 1;
    return strcmp(second->title, first->title);
}

bool replay_store_list(const Platform *platform, SavedReplays *list, Problem *problem)
{
    saved_replays_clear(list);
    DIR *folder = opendir(platform->replays_path);
    if (!folder)
        return errno == ENOENT ||
               problem_set(problem, "Cannot read %s: %s.", platform->replays_name, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder));)
        add_if_replay(list, platform->replays_path, entry->d_name);
    closedir(folder);
    if (list->count > 0)
        qsort(list->items, list->count, sizeof *list->items, compare_ages);
    return true;
}

bool replay_store_show(const Platform *platform, Problem *problem)
{
    if (mkdir(platform->replays_path, 0777) != 0 && errno != EEXIST)
        return problem_set(problem, "Cannot make %s: %s.", platform->replays_name, strerror(errno));
    return SDL_OpenURL(platform->replays_path) == 0 ||
           problem_set(problem, "Cannot show %s: %s.", platform->replays_name, SDL_GetError());
}
