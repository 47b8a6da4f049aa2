#include "server/data/replay_folder.h"

#include "protocol/replay/format.h"
#include "protocol/replay_name.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct ReplayEntry {
    const char *file_name;
    int64_t written, bytes;
} ReplayEntry;

FilePath replay_path(const DataFolder *folder, const char *name)
{
    char inside[sizeof REPLAY_FOLDER + REPLAY_NAME_SIZE + sizeof REPLAY_SUFFIX];
    snprintf(inside, sizeof inside, REPLAY_FOLDER "/%.*s" REPLAY_SUFFIX, REPLAY_NAME_SIZE - 1,
             name);
    return data_folder_path_of(folder, inside);
}

bool replay_exists(const DataFolder *folder, const char *name)
{
    return replay_name_is_valid(name, "") && access(replay_path(folder, name).text, R_OK) == 0;
}

void replay_remove(const DataFolder *folder, const char *name)
{
    if (replay_name_is_valid(name, ""))
        unlink(replay_path(folder, name).text);
}

static int write_to(const char *path, int flags, const uint8_t *bytes, size_t size)
{
    int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC | flags, S_IRUSR | S_IWUSR);
    if (file < 0)
        return errno;
    ssize_t written = 0;
    while (size > 0 && (written = write(file, bytes, size)) > 0) {
        bytes += written;
        size -= (size_t)written;
    }
    int error = written < 0 ? errno : 0;
    return close(file) != 0 && !error ? errno : error;
}

int replay_create(const DataFolder *folder, const char *name, const uint8_t *bytes, size_t size)
{
    if (mkdir(data_folder_path_of(folder, REPLAY_FOLDER).text, S_IRWXU) != 0 && errno != EEXIST)
        return errno;
    return write_to(replay_path(folder, name).text, O_CREAT | O_EXCL, bytes, size);
}

int replay_append(const DataFolder *folder, const char *name, const uint8_t *bytes, size_t size)
{
    return write_to(replay_path(folder, name).text, 0, bytes, size);
}

static int is_replay(const struct dirent *entry)
{
    return replay_name_is_valid(entry->d_name, REPLAY_SUFFIX);
}

static int by_age(const void *a, const void *b)
{
    const ReplayEntry *first = a, *second = b;
    if (first->written != second->written)
        return first->written < second->written ? -1 : 1;
    return strcmp(first->file_name, second->file_name);
}

int64_t replays_prune(const DataFolder *folder, int64_t most_bytes)
{
    struct dirent **names;
    int count = scandir(data_folder_path_of(folder, REPLAY_FOLDER).text, &names, is_replay, NULL);
    if (count < 0)
        return 0;
    ReplayEntry *entries = allocate((size_t)count + 1, sizeof *entries);
    int64_t total = 0;
    for (int i = 0; i < count; i++) {
        struct stat status = {0};
        stat(replay_path(folder, names[i]->d_name).text, &status);
        entries[i] = (ReplayEntry){names[i]->d_name, status.st_mtime, status.st_size};
        total += status.st_size;
    }
    qsort(entries, (size_t)count, sizeof *entries, by_age);
    int64_t goal = total > most_bytes ? most_bytes / 10 * 9 : total;
    for (int i = 0; i < count && total > goal; i++)
        if (unlink(replay_path(folder, entries[i].file_name).text) == 0)
            total -= entries[i].bytes;
    for (int i = 0; i < count; i++)
        free(names[i]);
    free(names);
    free(entries);
    return total;
}
