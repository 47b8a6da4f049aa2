#include "server/ctl/local_backup.h"

#include "server/data/records/backup.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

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
    if (stat(path_in_folder(folder, path).text, &own) != 0)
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
    bool restored = backup_restore(&folder, path, &summary, problem);
    data_folder_close(&folder);
    return restored ? backup_describe(&summary, path) : NULL;
}

json_t *local_import(const char *data_dir, const char *path, Problem *problem)
{
    DataFolder folder = {data_dir, -1};
    FilePath own = path_in_folder(&folder, path);
    if (!means_file_in_folder(&folder, path)) {
        own = backup_new_path(&folder, "imported", BACKUP_SUFFIX);
        if (!backup_import(&folder, path, own.text, problem))
            return NULL;
    }
    return json_string(strrchr(own.text, '/') + 1);
}
