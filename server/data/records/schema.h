/* Opens records.db, the SQLite database of a server's rounds. A file that is damaged, is another
 * program's, or is of a newer version is reported and never written to. */
#pragma once

#include "server/data/data_folder.h"
#include "server/data/records/sql.h"

#define RECORDS_NAME "records.db"

enum { RECORDS_VERSION = 1 };

/* Gives an empty database its tables. */
void records_create_schema(Sql *sql);

/* Fails unless the database holds records that this release can read. Gives true for one that has
 * nothing in it yet. With `thorough` it reads the whole file for damage. */
bool records_inspect(Sql *sql, bool thorough);

/* Opens the file that is there, and reads no more of it than its start. */
Sql records_open(const DataFolder *folder, bool writable);

/* `waits` is SQLite's busy handler. `gives_up` can end the check of a large file early. */
typedef struct WriterPatience {
    int (*waits)(void *context, int tries);
    int (*gives_up)(void *context);
    void *context;
} WriterPatience;

/* Makes the file if there is none, so that only its owner can read it. */
Sql records_open_to_write(const DataFolder *folder, WriterPatience patience);

/* It differs once the file has been written to, moved or deleted. */
typedef struct FileStamp {
    int64_t inode, size, seconds, nanoseconds;
} FileStamp;

FileStamp records_stamp(const DataFolder *folder);

/* Closing would copy SQLite's log into the file. This stops that, for a file that is not sound. */
void records_leave_as_they_are(Sql *sql);

Sql records_open_to_read(const DataFolder *folder);

/* Whether trying again could only do harm, until the host has replaced the file. */
bool records_are_unusable(const Sql *sql);

/* The cause of the failure and its remedy. Gives false. */
bool records_explain(const Sql *sql, const char *path, Problem *problem);
