/* Replaces a file atomically. After a crash or a full disk the path holds either the whole old
 * file or the whole new one. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Ends the name of a file that is being written. */
#define ATOMIC_FILE_SUFFIX_PATTERN ".tmp-*"

/* Only its owner may read the new file. On failure the old one is untouched, and errno says why. */
bool atomic_file_write(const char *path, void (*print)(FILE *out, const void *context),
                       const void *context);
