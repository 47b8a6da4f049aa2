/* The INI reader behind both the server's configuration and the window's preferences. It decodes
 * the file (see text_file.h), skips comments and blank lines, and calls back with each
 * `key = value` or `key: value` line, however long. What a key means is up to the caller. */
#pragma once

#include "common/base/base.h"

/* Its strings are valid only during the callback. */
typedef struct IniEntry {
    int line_number;
    const char *section; /* "" before the first heading */
    const char *key;
    /* The rest of the line. Where a comment starts in it depends on the key's type, so the caller
     * passes it to ini_value_read. */
    char *raw_value;
} IniEntry;

typedef struct IniFileDesc {
    /* Returns false, with a problem, to refuse the line. */
    bool (*on_entry)(void *context, const IniEntry *entry, Problem *problem);
    /* If set, it sees every line first, trimmed, with headings and comments among them. */
    void (*on_line)(void *context, int line_number, const char *line);
    void *context;
    const char *malformed_line_text; /* the problem for a line that is not INI at all */
    bool skip_bad_lines;             /* go on after a refused line, rather than stop there */
} IniFileDesc;

/* Returns false if the file cannot be read or has a bad line. The problem describes the first bad
 * line, as "PATH:LINE: why". */
bool ini_file_read(const char *path, IniFileDesc desc, Problem *problem);
