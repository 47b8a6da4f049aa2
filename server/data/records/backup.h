/* A backup is one SQLite file. It holds the records, and in the table `files` the server's key, its
 * lists and its audit log. It can be made while the server runs. */
#pragma once

#include "server/data/data_folder.h"

#define BACKUP_FOLDER "backups"
#define BACKUP_SUFFIX ".backup"

enum { BACKUP_NAME_SIZE = 128 };

typedef struct BackupSummary {
    int64_t rounds;
    Problem warning; /* or empty */
    /* The rest are a restore's. */
    bool had_key, changes_key;
    char set_aside[BACKUP_NAME_SIZE]; /* the folder in backups/ with what it replaced */
} BackupSummary;

/* A path in the folder's backups/, which it makes if need be, that is not in use. */
FilePath backup_new_path(const DataFolder *folder, const char *stem, const char *suffix);

/* It never replaces a file. If the records cannot be read, it warns and saves the rest. */
bool backup_write(const DataFolder *folder, const char *path, BackupSummary *summary,
                  Problem *problem);

/* Checks a backup, and copies it to `copy`, which belongs to the folder's owner. */
bool backup_import(const DataFolder *folder, const char *path, const char *copy, Problem *problem);

/* A restore has two steps. The first is the slow one, and changes nothing: it checks that a server
 * could start on the backup, and lays it out in the new folder `unpacked`. */
bool backup_unpack(const DataFolder *folder, const char *path, FilePath *unpacked,
                   BackupSummary *summary, Problem *problem);

/* Nothing may have the folder's records open. It sets aside what it replaces, and puts that back if
 * it fails. An audit log that is there stays. Either way it removes `unpacked`. */
bool backup_install(const DataFolder *folder, const FilePath *unpacked, BackupSummary *summary,
                    Problem *problem);

/* The answer that both the admin API and arcfire-ctl give. */
json_t *backup_describe(const BackupSummary *summary, const char *path);
