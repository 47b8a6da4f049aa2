/* Reads a small text file into memory, whichever editor or operating system saved it. */
#pragma once

#include "common/base/base.h"

enum { TEXT_FILE_MAX_BYTES = 1 << 20 };

/* Returns the file's text, which the caller frees, or NULL. UTF-16 becomes UTF-8, a byte order mark
 * is dropped, and every kind of line end becomes \n. Any other file is passed on unchecked, so that
 * a Latin-1 accent in a comment does no harm.
 *
 * glibc loads its UTF-16 converter from a file at run time; docker/gather copies it to the image.
 */
char *text_file_read(const char *path, Problem *problem);

/* The same for a kind of file that may be larger. */
char *text_file_read_up_to(const char *path, size_t most_bytes, Problem *problem);
