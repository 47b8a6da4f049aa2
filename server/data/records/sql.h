/* The little that the records need on top of SQLite. Every value goes in as a bound parameter, so
 * no text is ever read as SQL.
 *
 * A failure is sticky, as in a Stream: later calls do nothing, and the caller checks once. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>
#include <sqlite3.h>

typedef struct Sql {
    sqlite3 *database;
    int error; /* SQLite's code for the first failure, or 0 */
    char message[160];
} Sql;

/* It must be closed even if it fails. It never makes a file. */
Sql sql_open(const char *path, bool writable);
void sql_close(Sql *sql);

/* Notes a failure, unless `code` is none or there has been one. Gives whether all is still well. */
bool sql_check(Sql *sql, int code);
void sql_fail(Sql *sql, int code, const char *message);

/* Each runs one statement, and takes over `values`, which is an array for its ? marks, or NULL.
 * sql_rows gives an array with an object for each row, and sql_number the first cell, or 0. */
void sql_run(Sql *sql, const char *statement, json_t *values);
json_t *sql_rows(Sql *sql, const char *statement, json_t *values);
int64_t sql_number(Sql *sql, const char *statement, json_t *values);

/* Runs several statements that take no values. */
void sql_script(Sql *sql, const char *script);

/* Commits, or rolls back if anything has failed. Gives whether it committed. */
void sql_begin(Sql *sql);
bool sql_commit(Sql *sql);
