#include "server/data/records/schema.h"

#include "common/base/text.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define APPLICATION_ID 1095910214 /* "ARCF" */
#define STRING_OF(macro) STRING_OF_TEXT(macro)
#define STRING_OF_TEXT(text) #text

enum { READER_PATIENCE_MS = 20, STEPS_BETWEEN_LOOKS = 100000 };

/* SQLite keeps these comments, for whoever opens the file. */
static const char schema[] =
    "CREATE TABLE rounds (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
    "  uid TEXT NOT NULL,              -- random\n"
    "  started INTEGER NOT NULL,       -- in seconds from 1970\n"
    "  ended INTEGER NOT NULL,\n"
    "  room TEXT NOT NULL,\n"
    "  room_type TEXT NOT NULL,\n"
    "  preset TEXT NOT NULL,\n"
    "  mode TEXT NOT NULL,\n"
    "  difficulty TEXT NOT NULL,\n"
    "  map TEXT NOT NULL,              -- empty for a generated arena\n"
    "  changed_rules INTEGER NOT NULL, -- 1 unless they were the preset's\n"
    "  day INTEGER,                    -- of a daily run, from 1970\n"
    "  board TEXT,                     -- equal for rounds that are ranked together; or NULL\n"
    "  team_size INTEGER NOT NULL,     -- the most who played at once\n"
    "  size_class INTEGER NOT NULL,    -- the same, but at most 32\n"
    "  outcome TEXT NOT NULL,\n"
    "  won INTEGER NOT NULL,\n"
    "  wave INTEGER NOT NULL,\n"
    "  score INTEGER NOT NULL,\n"
    "  seconds INTEGER NOT NULL,\n"
    "  replay TEXT,                    -- its file's name, without the suffix\n"
    "  replay_listed INTEGER NOT NULL DEFAULT 0 -- 1 if the room was public\n"
    ");\n"
    "CREATE INDEX rounds_by_rank ON rounds (board, size_class, wave DESC, won DESC, score DESC);\n"
    "CREATE INDEX rounds_by_end ON rounds (ended);\n"
    "CREATE TABLE players (\n"
    "  round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,\n"
    "  place INTEGER NOT NULL,         -- from 1, by score\n"
    "  name TEXT,                      -- NULL once the player has been erased\n"
    "  identity TEXT,\n"
    "  bot INTEGER NOT NULL,\n"
    "  last_wave INTEGER NOT NULL,\n"
    "  score INTEGER, kills INTEGER, downs INTEGER,\n"
    "  -- Only the campaign counts these.\n"
    "  damage INTEGER, shots INTEGER, hits INTEGER,\n"
    "  revives INTEGER, heals INTEGER, harm_taken INTEGER,\n"
    "  PRIMARY KEY (round, place)\n"
    ") WITHOUT ROWID;\n"
    "PRAGMA application_id = " STRING_OF(APPLICATION_ID) ";\n"
                                                         "PRAGMA user_version = 1;\n";

void records_create_schema(Sql *sql)
{
    sql_begin(sql);
    sql_script(sql, schema);
    sql_commit(sql);
}

bool records_inspect(Sql *sql, bool thorough)
{
    int64_t owner = sql_number(sql, "PRAGMA application_id", NULL);
    int64_t version = sql_number(sql, "PRAGMA user_version", NULL);
    if (owner == 0 && sql_number(sql, "SELECT count(*) FROM sqlite_schema", NULL) == 0)
        return !sql->error;
    if (owner != APPLICATION_ID)
        sql_fail(sql, SQLITE_NOTADB, "it is another program's database");
    if (version > RECORDS_VERSION)
        sql_fail(sql, SQLITE_FORMAT, "a later release wrote it");
    if (!thorough)
        return false;
    json_t *faults = sql_rows(sql, "PRAGMA quick_check(1)", NULL);
    const char *fault =
        json_string_value(json_object_get(json_array_get(faults, 0), "quick_check"));
    if (!fault || strcmp(fault, "ok") != 0)
        sql_fail(sql, SQLITE_CORRUPT, "it fails SQLite's check");
    json_decref(faults);
    return false;
}

void records_leave_as_they_are(Sql *sql)
{
    sqlite3_db_config(sql->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

FileStamp records_stamp(const DataFolder *folder)
{
    struct stat facts = {0};
    stat(data_folder_path_of(folder, RECORDS_NAME).text, &facts);
    return (FileStamp){(int64_t)facts.st_ino, facts.st_size, facts.st_mtim.tv_sec,
                       facts.st_mtim.tv_nsec};
}

/* SQLite would delete the log of an empty file, and would read a file that has lost its first page
 * from the log. So the file is judged by itself, through SQLite's own descriptor. */
Sql records_open(const DataFolder *folder, bool writable)
{
    static const char magic[] = "SQLite format 3";
    Sql sql = sql_open(data_folder_path_of(folder, RECORDS_NAME).text, writable);
    struct stat log;
    if (sql.error || stat(data_folder_path_of(folder, RECORDS_NAME "-wal").text, &log) != 0 ||
        log.st_size == 0)
        return sql;
    sqlite3_file *file = NULL;
    char start[sizeof magic] = "";
    sqlite3_file_control(sql.database, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    file->pMethods->xRead(file, start, sizeof start, 0);
    if (memcmp(start, magic, sizeof magic) != 0)
        sql_fail(&sql, SQLITE_NOTADB, "it has been emptied or overwritten");
    return sql;
}

Sql records_open_to_write(const DataFolder *folder, WriterPatience patience)
{
    /* Closing any descriptor of a file drops the process's locks on it, so none is opened for a
     * file that is there. */
    FilePath path = data_folder_path_of(folder, RECORDS_NAME);
    int made = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (made >= 0)
        close(made);
    Sql sql = made >= 0 ? sql_open(path.text, true) : records_open(folder, true);
    if (sql.error)
        return sql;
    sqlite3_busy_handler(sql.database, patience.waits, patience.context);
    sqlite3_progress_handler(sql.database, STEPS_BETWEEN_LOOKS, patience.gives_up,
                             patience.context);
    bool is_empty = records_inspect(&sql, true);
    sqlite3_progress_handler(sql.database, 0, NULL, NULL);
    /* In WAL mode readers never wait for the writer. */
    sql_script(&sql,
               "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
               "PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8388608;"
               "PRAGMA temp_store = MEMORY");
    if (is_empty)
        records_create_schema(&sql);
    if (sql.error)
        records_leave_as_they_are(&sql);
    return sql;
}

Sql records_open_to_read(const DataFolder *folder)
{
    Sql sql = records_open(folder, false);
    if (!sql.error)
        sqlite3_busy_timeout(sql.database, READER_PATIENCE_MS);
    if (records_inspect(&sql, false))
        sql_fail(&sql, SQLITE_BUSY, "it is still being made");
    return sql;
}

bool records_are_unusable(const Sql *sql)
{
    return sql->error == SQLITE_CORRUPT || sql->error == SQLITE_NOTADB ||
           sql->error == SQLITE_FORMAT;
}

bool records_explain(const Sql *sql, const char *path, Problem *problem)
{
    const char *remedy = "check the disk, its free space and the file's owner";
    if (sql->error == SQLITE_FORMAT)
        remedy = "upgrade the program";
    else if (records_are_unusable(sql))
        remedy = "it is left as it is; restore a backup, or move records.db* away and restart";
    else if (sql->error == SQLITE_BUSY || sql->error == SQLITE_LOCKED)
        remedy = "close any other program that has it open";
    else if (sql->error == SQLITE_FULL)
        remedy = "free some space";
    return problem_set(problem, "cannot use %s (%s): %s", path, sql->message, remedy);
}
