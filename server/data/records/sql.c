#include "server/data/records/sql.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

bool sql_check(Sql *sql, int code)
{
    if (!sql->error && code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        sql->error = code;
        bool is_last = sqlite3_errcode(sql->database) == code;
        text_copy_clean(sql->message, sizeof sql->message,
                        is_last ? sqlite3_errmsg(sql->database) : sqlite3_errstr(code));
    }
    return !sql->error;
}

void sql_fail(Sql *sql, int code, const char *message)
{
    if (sql->error)
        return;
    sql->error = code;
    text_copy(sql->message, sizeof sql->message, message);
}

/* A backup may come from anywhere, so its schema is not trusted to run functions or triggers. */
Sql sql_open(const char *path, bool writable)
{
    Sql sql = {0};
    int code = sqlite3_open_v2(path, &sql.database,
                               writable ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY, NULL);
    if (sql_check(&sql, code)) {
        sqlite3_db_config(sql.database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
        sqlite3_db_config(sql.database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
        sqlite3_db_config(sql.database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
        sqlite3_db_config(sql.database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    }
    return sql;
}

void sql_close(Sql *sql)
{
    sqlite3_close(sql->database);
    sql->database = NULL;
}

static int bind_value(sqlite3_stmt *statement, int position, const json_t *value)
{
    if (json_is_string(value))
        return sqlite3_bind_text(statement, position, json_string_value(value), -1, SQLITE_STATIC);
    if (json_is_null(value))
        return sqlite3_bind_null(statement, position);
    return sqlite3_bind_int64(statement, position, json_is_true(value) + json_integer_value(value));
}

/* The file may have been edited, so its text is cleaned like any other from outside. */
static json_t *cell_of(sqlite3_stmt *statement, int column)
{
    int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_NULL)
        return json_null();
    if (type != SQLITE_TEXT)
        return json_integer(sqlite3_column_int64(statement, column));
    char text[256];
    text_copy_clean(text, sizeof text, (const char *)sqlite3_column_text(statement, column));
    return json_string(text);
}

json_t *sql_rows(Sql *sql, const char *statement, json_t *values)
{
    json_t *rows = json_array();
    sqlite3_stmt *prepared = NULL;
    if (!sql->error)
        sql_check(sql, sqlite3_prepare_v2(sql->database, statement, -1, &prepared, NULL));
    for (size_t i = 0; i < json_array_size(values) && !sql->error; i++)
        sql_check(sql, bind_value(prepared, (int)i + 1, json_array_get(values, i)));
    int code = SQLITE_OK;
    while (!sql->error && (code = sqlite3_step(prepared)) == SQLITE_ROW) {
        json_t *row = json_object();
        for (int column = 0; column < sqlite3_column_count(prepared); column++)
            json_object_set_new(row, sqlite3_column_name(prepared, column),
                                cell_of(prepared, column));
        json_array_append_new(rows, row);
    }
    sql_check(sql, code);
    sqlite3_finalize(prepared);
    json_decref(values);
    return rows;
}

void sql_run(Sql *sql, const char *statement, json_t *values)
{
    json_decref(sql_rows(sql, statement, values));
}

int64_t sql_number(Sql *sql, const char *statement, json_t *values)
{
    json_t *rows = sql_rows(sql, statement, values);
    void *first = json_object_iter(json_array_get(rows, 0));
    int64_t number = first ? json_integer_value(json_object_iter_value(first)) : 0;
    json_decref(rows);
    return number;
}

void sql_script(Sql *sql, const char *script)
{
    if (!sql->error)
        sql_check(sql, sqlite3_exec(sql->database, script, NULL, NULL, NULL));
}

void sql_begin(Sql *sql)
{
    sql_script(sql, "BEGIN IMMEDIATE");
}

bool sql_commit(Sql *sql)
{
    sql_script(sql, "COMMIT");
    if (sql->error && sql->database)
        sqlite3_exec(sql->database, "ROLLBACK", NULL, NULL, NULL);
    return !sql->error;
}
