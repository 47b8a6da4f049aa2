#include "client/game/platform/replay_load.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct ReplayLoad {
    bool is_read;
    ReplayBytes file;
    Problem problem;
};

static bool read_whole(int descriptor, ReplayBytes *file, Problem *problem)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return problem_set(problem, "cannot be read: %s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return problem_set(problem, "is %s, and not a replay",
                           S_ISDIR(status.st_mode) ? "a folder" : "a pipe or a device");
    size_t size = (size_t)MIN(status.st_size, REPLAY_MAX_BYTES + 1);
    file->bytes = allocate(size + 1, 1);
    while (file->size < size) {
        ssize_t count = read(descriptor, file->bytes + file->size, size - file->size);
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return problem_set(problem, "cannot be read: %s", strerror(errno));
        file->size += (size_t)MAX(count, 0);
    }
    return true;
}

ReplayLoad *replay_load_start(ReplaySource source)
{
    ASSERT(!source.is_on_server);
    ReplayLoad *load = allocate(1, sizeof *load);
    /* Opening a pipe would otherwise wait for a writer. */
    int descriptor = open(source.name, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (descriptor < 0) {
        problem_set(&load->problem, "cannot be opened: %s", strerror(errno));
        return load;
    }
    load->is_read = read_whole(descriptor, &load->file, &load->problem);
    close(descriptor);
    return load;
}

LoadState replay_load_poll(ReplayLoad *load, ReplayBytes *file, Problem *problem)
{
    if (!load->is_read) {
        *problem = load->problem;
        return LOAD_FAILED;
    }
    *file = load->file;
    load->file = (ReplayBytes){0};
    return LOAD_READY;
}

void replay_load_destroy(ReplayLoad *load)
{
    if (load)
        free(load->file.bytes);
    free(load);
}
