/* Reads and writes what follows the = of an INI line: a value, which may be in quotes, and
 * perhaps a comment.
 *
 *   port = 7777# why         in a number or a keyword, any # or ; starts a comment
 *   name = Room #1 ; why     in free text, only one with a space on both sides does
 *   name = "a ; ""b"""       in either kind of quotes none does, and a doubled quote is one quote
 *
 * A backslash is never special, so a Windows path can be pasted in. */
#pragma once

#include "common/base/base.h"

#include <stdio.h>

typedef struct IniValue {
    const char *text;
    bool cut_at_comment; /* unquoted free text ended at a # or ; */
    bool kept_marker;    /* unquoted free text goes on through a space and a # or ; */
} IniValue;

/* Rewrites `rest` in place. The problem never repeats the value, which may be a secret. */
bool ini_value_read(char *rest, bool free_text, IniValue *value, Problem *problem);

/* Writes free text so that it is read back the same. */
void ini_value_write(const char *text, FILE *out);
