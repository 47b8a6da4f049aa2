#include "client/game/whole_file.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

bool whole_file_write(const char *path, void (*print)(FILE *out, const void *context),
                      const void *context)
{
    /* Beside the file, as a rename is atomic only within one file system; and named for this
     * process, as another may be saving too. */
    char *temporary;
    if (asprintf(&temporary, "%s.%d.tmp", path, (int)getpid()) < 0)
        return false;
    FILE *out = fopen(temporary, "w");
    bool written = out != NULL;
    if (out) {
        print(out, context);
        /* Without fsync, a power cut could keep the rename and lose the bytes. */
        written = fflush(out) == 0 && !ferror(out) && fsync(fileno(out)) == 0;
        written = fclose(out) == 0 && written && rename(temporary, path) == 0;
    }
    int error = errno;
    if (!written)
        unlink(temporary);
    free(temporary);
    errno = error;
    return written;
}
