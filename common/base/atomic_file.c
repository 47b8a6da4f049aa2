#include "common/base/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

/* A rename lasts through a power cut only once its folder is on the disk. */
static void sync_folder_of(char *path)
{
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool atomic_file_write(const char *path, void (*print)(FILE *out, const void *context),
                       const void *context)
{
    /* Beside the file, as a rename is atomic only within one file system; and under a new name,
     * as another process may be saving too. */
    char *temporary;
    if (asprintf(&temporary, "%s.tmp-XXXXXX", path) < 0)
        return false;
    int descriptor = mkostemp(temporary, O_CLOEXEC);
    FILE *out = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    bool written = out != NULL;
    if (out) {
        print(out, context);
        /* Without fsync, a power cut could keep the rename and lose the bytes. */
        written = fflush(out) == 0 && !ferror(out) && fsync(descriptor) == 0;
        written = fclose(out) == 0 && written && rename(temporary, path) == 0;
    }
    int error = errno;
    if (written)
        sync_folder_of(temporary);
    else if (descriptor >= 0)
        unlink(temporary);
    free(temporary);
    errno = error;
    return written;
}
