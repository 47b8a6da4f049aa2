/* Opens and locks the server's data folder, and reads and writes the versioned JSON files in it.
 * common/base/files/atomic_file.h says how a file is replaced. One that is damaged, or of a newer
 * version, is reported and left as it is. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>

enum { FOLDER_PATH_SIZE = 1024 };

/* With an empty path, nothing is kept: no file is found, and every write succeeds. */
typedef struct DataFolder {
    const char *path;
    int lock;
} DataFolder;

typedef struct FilePath {
    char text[FOLDER_PATH_SIZE + 256];
} FilePath;

/* Makes the folder if need be, checks that it can be written, and keeps other servers out. */
bool data_folder_open(DataFolder *folder, const char *path, Problem *problem);
void data_folder_close(DataFolder *folder);

/* Whether data_folder_open could use the folder. It changes nothing. */
bool data_folder_check(const char *path, Problem *problem);

/* Whether it is certain that no server has the folder open. A copy of a running server's folder has
 * its files, but not its lock. */
bool data_folder_is_idle(const char *path);

FilePath data_folder_path_of(const DataFolder *folder, const char *name);

/* Gives the file's object, or NULL in `json` if there is no such file. */
bool data_folder_read(const DataFolder *folder, const char *name, int newest_version, json_t **json,
                      Problem *problem);
bool data_folder_write(const DataFolder *folder, const char *name, const json_t *json,
                       Problem *problem);
