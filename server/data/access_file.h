/* Keeps one of the host's lists in its file: bans.json, mutes.json, allowed.json or
 * moderators.json. A change is on disk before it is reported, and a change that cannot be saved is
 * not made. Fields that this release does not know are kept. docs/admin-api.md gives the format. */
#pragma once

#include "server/data/data_folder.h"
#include "server/model/access.h"

enum { ACCESS_FILE_MAX = 10000 };

/* Each is the name of the list in its file, and with ".json" the name of that file. */
extern const char *const access_list_names[ACCESS_KINDS];

typedef struct AccessFile {
    const DataFolder *folder;
    AccessKind kind;
    json_t *json;
} AccessFile;

bool access_file_load(AccessFile *file, const DataFolder *folder, AccessKind kind,
                      Problem *problem);
void access_file_destroy(AccessFile *file);

/* Loads every list, or none. */
bool access_files_load(AccessFile files[ACCESS_KINDS], const DataFolder *folder, Problem *problem);
void access_files_destroy(AccessFile files[ACCESS_KINDS]);

/* A new array of the entries that have not expired. */
json_t *access_file_entries(const AccessFile *file, int64_t moment);

/* The file's own entry for just this subject, or NULL if it has none that holds. */
json_t *access_file_find(const AccessFile *file, const Subject *subject, int64_t moment);

/* The entry must be one of a file's. */
AccessEntry access_entry_from_json(const json_t *entry);
AccessList access_file_compile(const AccessFile *file);

/* The texts must be clean. */
typedef struct AccessChange {
    AccessEntry entry;
    const char *name, *by;
    bool only_lengthens; /* an entry that would last as long is left as it is */
} AccessChange;

/* It takes the place of an earlier entry for the same subject. Where it has no name or no reason,
 * it keeps the one that was given before. A change `by` a moderator alters only the time of an
 * entry that the host made. Gives the entry, which is the file's, or NULL. */
json_t *access_file_add(AccessFile *file, const AccessChange *change, int64_t moment,
                        Problem *problem);

/* `entries` is an array of the file's own. */
bool access_file_remove(AccessFile *file, const json_t *entries, int64_t moment, Problem *problem);
