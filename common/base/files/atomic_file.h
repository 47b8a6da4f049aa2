/* Replaces the contents of a file, and leaves it otherwise as its owner has set it up: its symbolic
 * and hard links, owner, group, permissions, access control list and other extended attributes.
 *
 * It does so atomically wherever a new file can be made the same as the old, so that after a crash
 * the path holds the whole of one or the other. Otherwise it writes in place, where a full disk
 * still leaves the old contents but a crash may not. That goes for a file with several names, one
 * of another user's, one that is mounted by itself, and one in a read-only folder. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Ends the name of a file that is being written. */
#define ATOMIC_FILE_SUFFIX_PATTERN ".tmp-*"

/* Only its owner may read a file that this makes. A read-only file is refused, even for root. A
 * device or a pipe is simply written to. On failure errno says why. */
bool atomic_file_write(const char *path, void (*print)(FILE *out, const void *context),
                       const void *context);
