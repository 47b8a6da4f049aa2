#include "server/data/records/backup.h"

#include "common/base/files/atomic_file.h"
#include "common/base/text.h"
#include "server/data/access_file.h"
#include "server/data/audit_log.h"
#include "server/data/identity.h"
#include "server/data/records/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* The table `files` has an empty row of this name if the records could not be read. */
#define NO_RECORDS_MARK "records-missing"

enum { LOCK_PATIENCE_MS = 5000, MOST_FILE_BYTES = 64 << 20 };

static const struct SavedFile {
    const char *name;
    bool is_log;
} saved_files[] = {
    {IDENTITY_NAME, false},       {"bans.json", false},       {"mutes.json", false},
    {"allowed.json", false},      {"moderators.json", false}, {AUDIT_LOG_NAME, true},
    {AUDIT_LOG_OLDER_NAME, true},
};

static const char *const database_files[] = {RECORDS_NAME, RECORDS_NAME "-wal", RECORDS_NAME "-shm",
                                             RECORDS_NAME "-journal"};

typedef struct FileBytes {
    const void *bytes;
    size_t size;
} FileBytes;

static bool cannot(const char *verb, const char *path, Problem *problem)
{
    return problem_set(problem, "cannot %s %s (%s)", verb, path, strerror(errno));
}

static bool has(const DataFolder *folder, const char *name)
{
    return access(data_folder_path_of(folder, name).text, F_OK) == 0;
}

/* When root works in a server's folder, what it makes there must still be the server's. */
static void give_to_owner(const DataFolder *folder, const char *path)
{
    struct stat facts;
    if (geteuid() == 0 && stat(folder->path, &facts) == 0 &&
        lchown(path, facts.st_uid, facts.st_gid))
        errno = 0;
}

FilePath backup_new_path(const DataFolder *folder, const char *stem, const char *suffix)
{
    FilePath path = data_folder_path_of(folder, BACKUP_FOLDER);
    if (mkdir(path.text, S_IRWXU) == 0)
        give_to_owner(folder, path.text);
    char moment[sizeof "20260131-235959"], name[BACKUP_NAME_SIZE];
    struct tm utc;
    strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", gmtime_r(&(time_t){time(NULL)}, &utc));
    for (int tries = 1; tries == 1 || access(path.text, F_OK) == 0; tries++) {
        if (tries == 1)
            snprintf(name, sizeof name, BACKUP_FOLDER "/%s-%s%s", stem, moment, suffix);
        else
            snprintf(name, sizeof name, BACKUP_FOLDER "/%s-%s-%d%s", stem, moment, tries, suffix);
        path = data_folder_path_of(folder, name);
    }
    return path;
}

static bool make_private_file(const char *path, Problem *problem)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return file >= 0 ? close(file) == 0 : cannot("make", path, problem);
}

/* One step copies the database as it was at one moment, whatever is written to it meanwhile. */
static void copy_database(Sql *to, Sql *from)
{
    if (to->error || from->error)
        return;
    sqlite3_backup *copy = sqlite3_backup_init(to->database, "main", from->database, "main");
    sql_check(to, copy ? sqlite3_backup_step(copy, -1) : sqlite3_errcode(to->database));
    sql_check(to, sqlite3_backup_finish(copy));
    sql_script(to, "PRAGMA journal_mode = DELETE");
}

/* The caller frees the bytes. With NULL, errno says why. */
static char *read_whole(const char *path, size_t *size)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    char *bytes = reallocate(NULL, MOST_FILE_BYTES, 1);
    *size = fread(bytes, 1, MOST_FILE_BYTES, file);
    int error = ferror(file) ? EIO : 0;
    fclose(file);
    errno = *size == MOST_FILE_BYTES ? EFBIG : error;
    if (!errno)
        return bytes;
    free(bytes);
    return NULL;
}

static bool add_file(Sql *backup, const char *path, const char *name, Problem *problem)
{
    size_t size;
    char *bytes = read_whole(path, &size);
    if (!bytes)
        return errno == ENOENT || cannot("read", path, problem);
    sqlite3_stmt *insert = NULL;
    if (sql_check(backup, sqlite3_prepare_v2(backup->database, "INSERT INTO files VALUES (?, ?)",
                                             -1, &insert, NULL))) {
        sqlite3_bind_text(insert, 1, name, -1, SQLITE_STATIC);
        sqlite3_bind_blob(insert, 2, bytes, (int)size, SQLITE_STATIC);
        sql_check(backup, sqlite3_step(insert));
    }
    sqlite3_finalize(insert);
    free(bytes);
    return true;
}

/* A backup matters most when the records are damaged, so the key and the lists are saved anyway. */
static bool add_records(const DataFolder *folder, Sql *backup, Problem *warning, Problem *problem)
{
    FilePath path = data_folder_path_of(folder, RECORDS_NAME);
    bool exists = has(folder, RECORDS_NAME);
    Sql records = exists ? records_open(folder, false) : (Sql){0};
    if (exists && !records.error)
        sqlite3_busy_timeout(records.database, LOCK_PATIENCE_MS);
    bool is_empty = !exists || records_inspect(&records, true);
    bool goes_on = !records.error || records_are_unusable(&records);
    if (records.error)
        records_explain(&records, path.text, goes_on ? warning : problem);
    if (is_empty || records.error)
        records_create_schema(backup);
    else
        copy_database(backup, &records);
    sql_close(&records);
    return goes_on;
}

static bool fill_backup(const DataFolder *folder, const char *path, BackupSummary *summary,
                        Problem *problem)
{
    Sql backup = sql_open(path, true);
    bool filled = add_records(folder, &backup, &summary->warning, problem);
    sql_script(&backup, "CREATE TABLE files (name TEXT PRIMARY KEY, bytes BLOB NOT NULL)");
    for (size_t i = 0; filled && i < COUNT_OF(saved_files); i++)
        filled = add_file(&backup, data_folder_path_of(folder, saved_files[i].name).text,
                          saved_files[i].name, problem);
    if (summary->warning.text[0])
        sql_script(&backup, "INSERT INTO files VALUES ('" NO_RECORDS_MARK "', x'')");
    summary->rounds = sql_number(&backup, "SELECT count(*) FROM rounds", NULL);
    if (filled && backup.error)
        filled = problem_set(problem, "cannot write the backup (%s)", backup.message);
    sql_close(&backup);
    return filled;
}

/* It gets its name only once it is whole. */
bool backup_write(const DataFolder *folder, const char *path, BackupSummary *summary,
                  Problem *problem)
{
    *summary = (BackupSummary){0};
    if (access(data_folder_path_of(folder, IDENTITY_NAME).text, R_OK) != 0)
        return cannot("read", data_folder_path_of(folder, IDENTITY_NAME).text, problem);
    if (access(path, F_OK) == 0)
        return problem_set(problem, "%s is there already: give another name", path);
    char *partial;
    ASSERT(asprintf(&partial, "%s.partial-%d", path, getpid()) > 0);
    bool written = make_private_file(partial, problem) &&
                   fill_backup(folder, partial, summary, problem) &&
                   (rename(partial, path) == 0 || cannot("write", path, problem));
    unlink(partial);
    free(partial);
    return written;
}

static bool has_file(Sql *backup, const char *name)
{
    return sql_number(backup, "SELECT count(*) FROM files WHERE name = ?", json_pack("[s]", name));
}

static bool open_backup(Sql *backup, const char *path, Problem *problem)
{
    *backup = (Sql){0};
    if (access(path, R_OK) != 0)
        return cannot("read", path, problem);
    *backup = sql_open(path, false);
    records_inspect(backup, true);
    if (!backup->error && has_file(backup, IDENTITY_NAME))
        return true;
    return problem_set(problem, "%s is not a whole backup (%s), so nothing has changed", path,
                       backup->error ? backup->message : "it has no key");
}

static bool copy_backup(const DataFolder *folder, Sql *backup, const char *path, bool with_files,
                        Problem *problem)
{
    if (!make_private_file(path, problem))
        return false;
    Sql copy = sql_open(path, true);
    copy_database(&copy, backup);
    if (!with_files)
        sql_script(&copy, "PRAGMA secure_delete = ON; DROP TABLE files");
    sql_close(&copy);
    give_to_owner(folder, path);
    if (copy.error)
        unlink(path);
    return !copy.error || problem_set(problem, "cannot write %s (%s)", path, copy.message);
}

bool backup_import(const DataFolder *folder, const char *path, const char *copy, Problem *problem)
{
    Sql backup;
    bool copied =
        open_backup(&backup, path, problem) && copy_backup(folder, &backup, copy, true, problem);
    sql_close(&backup);
    return copied;
}

static void print_bytes(FILE *out, const void *context)
{
    const FileBytes *file = context;
    fwrite(file->bytes ? file->bytes : "", 1, file->size, out);
}

static bool unpack_file(const DataFolder *folder, Sql *backup, const DataFolder *staging,
                        const char *name, Problem *problem)
{
    FilePath path = data_folder_path_of(staging, name);
    sqlite3_stmt *select = NULL;
    sqlite3_prepare_v2(backup->database, "SELECT bytes FROM files WHERE name = ?", -1, &select,
                       NULL);
    sqlite3_bind_text(select, 1, name, -1, SQLITE_STATIC);
    int found = sqlite3_step(select);
    bool written =
        found == SQLITE_DONE || problem_set(problem, "cannot read %s in the backup", name);
    if (found == SQLITE_ROW) {
        FileBytes file = {sqlite3_column_blob(select, 0), 0};
        file.size = (size_t)sqlite3_column_bytes(select, 0);
        written =
            atomic_file_write(path.text, print_bytes, &file) || cannot("write", path.text, problem);
        give_to_owner(folder, path.text);
    }
    sqlite3_finalize(select);
    return written;
}

/* Lays the backup out as a data folder, and checks that a server could start on it. */
static bool unpack(const DataFolder *folder, const char *path, const DataFolder *staging,
                   BackupSummary *summary, Problem *problem)
{
    Sql backup;
    bool unpacked = open_backup(&backup, path, problem) &&
                    copy_backup(folder, &backup, data_folder_path_of(staging, RECORDS_NAME).text,
                                false, problem);
    for (size_t i = 0; unpacked && i < COUNT_OF(saved_files); i++)
        unpacked = unpack_file(folder, &backup, staging, saved_files[i].name, problem);
    summary->rounds = unpacked ? sql_number(&backup, "SELECT count(*) FROM rounds", NULL) : 0;
    if (unpacked && has_file(&backup, NO_RECORDS_MARK))
        problem_set(&summary->warning,
                    "this backup has no rounds, because the records could not be read when it was "
                    "made: restore an earlier one to get them back");
    sql_close(&backup);

    KeyPair theirs, ours = {0};
    AccessFile lists[ACCESS_KINDS];
    if (!unpacked || !identity_read(staging, &theirs, problem) ||
        !access_files_load(lists, staging, problem))
        return false;
    access_files_destroy(lists);
    identity_read(folder, &ours, &(Problem){""});
    summary->had_key = has(folder, IDENTITY_NAME);
    summary->changes_key =
        summary->had_key && memcmp(ours.public_key, theirs.public_key, KEY_BYTES) != 0;
    return true;
}

static bool move(const DataFolder *from, const DataFolder *to, const char *name, Problem *problem)
{
    FilePath path = data_folder_path_of(from, name);
    return rename(path.text, data_folder_path_of(to, name).text) == 0 || errno == ENOENT ||
           cannot("move", path.text, problem);
}

/* A file of settings is copied and then saved over, so that it keeps its owner, links and mounts,
 * and is at no moment missing. */
static bool copy_file(const DataFolder *from, const DataFolder *to, const char *name,
                      Problem *problem)
{
    FilePath source = data_folder_path_of(from, name), target = data_folder_path_of(to, name);
    FileBytes file;
    char *bytes = read_whole(source.text, &file.size);
    file.bytes = bytes;
    if (!bytes)
        return errno == ENOENT || cannot("read", source.text, problem);
    bool is_new = !has(to, name);
    bool written =
        atomic_file_write(target.text, print_bytes, &file) || cannot("write", target.text, problem);
    if (is_new)
        give_to_owner(to, target.text);
    free(bytes);
    return written;
}

/* How far a restore has got, so that it can be undone. */
typedef struct FolderSwap {
    const DataFolder *folder;
    DataFolder staging, aside;
    bool replaced[COUNT_OF(saved_files)];
    size_t database_files_moved;
} FolderSwap;

static bool swap_in(FolderSwap *swap, Problem *problem)
{
    const DataFolder *folder = swap->folder;
    for (size_t i = 0; i < COUNT_OF(saved_files); i++) {
        const char *name = saved_files[i].name;
        if (saved_files[i].is_log && has(folder, name))
            continue;
        swap->replaced[i] = has(&swap->staging, name)
                                ? copy_file(folder, &swap->aside, name, problem) &&
                                      copy_file(&swap->staging, folder, name, problem)
                                : move(folder, &swap->aside, name, problem);
        if (!swap->replaced[i])
            return false;
    }
    for (; swap->database_files_moved < COUNT_OF(database_files); swap->database_files_moved++)
        if (!move(folder, &swap->aside, database_files[swap->database_files_moved], problem))
            return false;
    return move(&swap->staging, folder, RECORDS_NAME, problem);
}

static bool swap_back(const FolderSwap *swap, Problem *problem)
{
    const DataFolder *folder = swap->folder;
    bool undone = true;
    for (size_t i = 0; i < swap->database_files_moved; i++)
        undone &= move(&swap->aside, folder, database_files[i], problem);
    for (size_t i = 0; i < COUNT_OF(saved_files); i++) {
        const char *name = saved_files[i].name;
        FilePath path = data_folder_path_of(folder, name);
        if (!swap->replaced[i])
            continue;
        if (!has(folder, name))
            undone &= move(&swap->aside, folder, name, problem);
        else if (has(&swap->aside, name))
            undone &= copy_file(&swap->aside, folder, name, problem);
        else
            undone &= unlink(path.text) == 0 || cannot("remove", path.text, problem);
    }
    return undone;
}

static void remove_folder(const DataFolder *folder)
{
    for (size_t i = 0; i < COUNT_OF(saved_files); i++)
        unlink(data_folder_path_of(folder, saved_files[i].name).text);
    unlink(data_folder_path_of(folder, RECORDS_NAME).text);
    rmdir(folder->path);
}

static bool make_folder(const DataFolder *folder, const char *path, Problem *problem)
{
    if (mkdir(path, S_IRWXU) != 0)
        return cannot("make", path, problem);
    give_to_owner(folder, path);
    return true;
}

bool backup_unpack(const DataFolder *folder, const char *path, FilePath *unpacked,
                   BackupSummary *summary, Problem *problem)
{
    *summary = (BackupSummary){0};
    *unpacked = backup_new_path(folder, "unpacking", "");
    DataFolder staging = {unpacked->text, -1};
    if (!make_folder(folder, staging.path, problem))
        return false;
    bool is_whole = unpack(folder, path, &staging, summary, problem);
    if (!is_whole)
        remove_folder(&staging);
    return is_whole;
}

bool backup_install(const DataFolder *folder, const FilePath *unpacked, BackupSummary *summary,
                    Problem *problem)
{
    FilePath aside = backup_new_path(folder, "replaced", "");
    text_copy(summary->set_aside, sizeof summary->set_aside, strrchr(aside.text, '/') + 1);
    FolderSwap swap = {folder, {unpacked->text, -1}, .aside = {aside.text, -1}};
    Problem cause, second_cause;
    bool installed = make_folder(folder, aside.text, &cause) && swap_in(&swap, &cause);
    /* On a full disk, this frees the space that swap_back needs. */
    remove_folder(&swap.staging);
    if (installed)
        return true;
    if (!swap_back(&swap, &second_cause))
        return problem_set(problem,
                           "the restore is half done: stop the server, and copy back the files in "
                           "%s/%s; %s, and then %s",
                           BACKUP_FOLDER, summary->set_aside, cause.text, second_cause.text);
    remove_folder(&swap.aside);
    return problem_set(problem, "%s, so nothing has changed", cause.text);
}

json_t *backup_describe(const BackupSummary *summary, const char *path)
{
    Problem warning;
    text_copy_clean(warning.text, sizeof warning.text, summary->warning.text);
    const char *slash = strrchr(path, '/');
    json_t *answer =
        json_pack("{ss ss sI ss*}", "file", slash ? slash + 1 : path, "path", path, "rounds",
                  (json_int_t)summary->rounds, "warning", warning.text[0] ? warning.text : NULL);
    if (summary->set_aside[0])
        json_object_update_new(answer,
                               json_pack("{ss sb sb}", "set_aside", summary->set_aside, "had_key",
                                         summary->had_key, "changes_key", summary->changes_key));
    return answer;
}
