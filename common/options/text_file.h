/* Reads a small text file, however an editor saved it. */
#pragma once

#include "common/base/base.h"

enum { TEXT_FILE_MAX_BYTES = 1 << 20 };

/* The file's text, which the caller frees, or NULL. UTF-16 becomes UTF-8, a byte order mark is
 * dropped, and every kind of line end becomes \n. Other bytes are passed on unchecked, so that an
 * accent in a comment does no harm in any encoding. */
char *text_file_read(const char *path, Problem *problem);
