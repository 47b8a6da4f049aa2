#include "server/data/audit_log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool append_line(int file, const json_t *entry)
{
    char last = '\n';
    off_t size = lseek(file, 0, SEEK_END);
    bool is_cut = size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n';
    char *text = json_dumps(entry, JSON_COMPACT);
    ASSERT(text);
    bool written = dprintf(file, "%s%s\n", is_cut ? "\n" : "", text) > 0 && fdatasync(file) == 0;
    free(text);
    return written;
}

bool audit_log_append(const DataFolder *folder, const json_t *entry, Problem *problem)
{
    if (!folder->path[0])
        return true;
    FilePath path = data_folder_path_of(folder, AUDIT_LOG_NAME);
    struct stat facts;
    if (stat(path.text, &facts) == 0 && facts.st_size >= AUDIT_LOG_MAX_BYTES)
        rename(path.text, data_folder_path_of(folder, AUDIT_LOG_OLDER_NAME).text);
    int file = open(path.text, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    bool written = (file >= 0 && append_line(file, entry)) ||
                   problem_set(problem, "cannot write %s (%s)", path.text, strerror(errno));
    if (file >= 0)
        close(file);
    return written;
}

static void read_into(json_t *entries, const char *path, size_t most)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, file) > 0) {
        json_t *entry = json_loads(line, 0, NULL);
        if (json_is_object(entry))
            json_array_append(entries, entry);
        json_decref(entry);
        if (json_array_size(entries) > most)
            json_array_remove(entries, 0);
    }
    free(line);
    fclose(file);
}

json_t *audit_log_read(const DataFolder *folder, size_t most)
{
    json_t *entries = json_array();
    read_into(entries, data_folder_path_of(folder, AUDIT_LOG_OLDER_NAME).text, most);
    read_into(entries, data_folder_path_of(folder, AUDIT_LOG_NAME).text, most);
    return entries;
}
