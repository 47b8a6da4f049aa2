#include "server/ctl/local_backup.h"

#include "common/base/log.h"
#include "server/data/records/backup.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

json_t *local_backup(const char *data_dir, const char *path, Problem *problem)
{
    DataFolder folder = {data_dir, -1};
    FilePath own;
    if (!path[0]) {
        own = backup_new_path(&folder, "arcfire", BACKUP_SUFFIX);
        path = own.text;
    }
    BackupSummary summary;
    return backup_write(&folder, path, &summary, problem) ? backup_describe(&summary, path) : NULL;
}

/* The path that a file of this name has in backups/. */
static FilePath path_in_folder(const DataFolder *folder, const char *path)
{
    const char *slash = strrchr(path, '/');
    char name[sizeof BACKUP_FOLDER + BACKUP_NAME_SIZE];
    snprintf(name, sizeof name, BACKUP_FOLDER "/%s", slash ? slash + 1 : path);
    return data_folder_path_of(folder, name);
}

static bool means_file_in_folder(const DataFolder *folder, const char *path)
{
    struct stat given, own;
    if (fnmatch("*.partial", path, 0) == 0 || stat(path_in_folder(folder, path).text, &own) != 0)
        return false;
    if (stat(path, &given) != 0)
        return !strchr(path, '/');
    return given.st_dev == own.st_dev && given.st_ino == own.st_ino;
}

json_t *local_restore(const char *data_dir, const char *path, Problem *problem)
{
    DataFolder folder;
    if (!data_folder_open(&folder, data_dir, problem))
        return NULL;
    FilePath own = path_in_folder(&folder, path);
    if (means_file_in_folder(&folder, path))
        path = own.text;
    BackupSummary summary;
    FilePath unpacked;
    bool restored = backup_unpack(&folder, path, &unpacked, &summary, problem) &&
                    backup_install(&folder, &unpacked, &summary, problem);
    data_folder_close(&folder);
    return restored ? backup_describe(&summary, path) : NULL;
}

json_t *local_import(const char *data_dir, const char *path, FilePath *copy, Problem *problem)
{
    DataFolder folder = {data_dir, -1};
    FilePath own = path_in_folder(&folder, path);
    if (!means_file_in_folder(&folder, path)) {
        own = backup_new_path(&folder, "imported", BACKUP_SUFFIX);
        if (!backup_import(&folder, path, own.text, problem))
            return NULL;
        *copy = own;
    }
    return json_string(strrchr(own.text, '/') + 1);
}

static bool copy_stream(FILE *from, FILE *to)
{
    char bytes[BUFSIZ];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, from)) > 0;)
        if (fwrite(bytes, 1, size, to) != size)
            return false;
    return !ferror(from) && fflush(to) == 0;
}

bool local_backup_to_output(const char *data_dir, Problem *problem)
{
    if (isatty(STDOUT_FILENO))
        return problem_set(problem, "a backup is not text: add > FILE, and give docker exec no -t");
    DataFolder folder = {data_dir, -1};
    FilePath path = backup_new_path(&folder, "outgoing", BACKUP_SUFFIX);
    BackupSummary summary;
    if (!backup_write(&folder, path.text, &summary, problem))
        return false;
    if (summary.warning.text[0])
        log_write(LOG_WARNING, "%s", summary.warning.text);
    FILE *file = fopen(path.text, "re");
    unlink(path.text);
    bool sent = (file && copy_stream(file, stdout)) ||
                problem_set(problem, "cannot write the backup out (%s)", strerror(errno));
    if (file)
        fclose(file);
    return sent;
}

bool local_save_input(const char *data_dir, FilePath *path, Problem *problem)
{
    if (isatty(STDIN_FILENO))
        return problem_set(problem, "there is no backup to read: add < FILE");
    mkdir(data_dir, S_IRWXU);
    *path = backup_new_path(&(DataFolder){data_dir, -1}, "incoming", ".partial");
    umask(S_IRWXG | S_IRWXO);
    FILE *file = fopen(path->text, "wxe");
    bool saved = (file && copy_stream(stdin, file)) ||
                 problem_set(problem, "cannot write %s (%s)", path->text, strerror(errno));
    if (file)
        fclose(file);
    if (file && !saved)
        unlink(path->text);
    return saved;
}
