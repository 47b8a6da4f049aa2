/* Arranges a report into tables of text. The summary, the web page and the Markdown all show
 * these tables, so they have the same rows. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>

enum { TABLE_MOST_COLUMNS = 10 };

typedef struct Table {
    const char *title;
    const char *columns; /* a letter for each: l is set to the left, and r to the right */
    bool has_heading;    /* as its first row */
    json_t *rows;        /* arrays of strings */
} Table;

/* Shows each table that the report has anything for, in order. */
void tables_each(const json_t *report, void (*show)(FILE *out, const Table *table), FILE *out);
