/* The backups and restores that arcfire-ctl does by itself, in a data folder on this machine. That
 * way the file can be anywhere, and the server need not be running. */
#pragma once

#include "server/data/data_folder.h"

#include <jansson.h>

/* Each gives the answer that the route would, or NULL with a problem. */
json_t *local_backup(const char *data_dir, const char *path, Problem *problem);
json_t *local_restore(const char *data_dir, const char *path, Problem *problem);

/* A running server restores only from its own backups/. This copies a file there unless it is there
 * already, and gives its name. If it makes a copy it sets `copy`, for the caller to remove. */
json_t *local_import(const char *data_dir, const char *path, FilePath *copy, Problem *problem);

/* These two let a backup in and out of a container, through the standard streams. The second saves
 * its input in backups/, and gives that file's path. */
bool local_backup_to_output(const char *data_dir, Problem *problem);
bool local_save_input(const char *data_dir, FilePath *path, Problem *problem);
