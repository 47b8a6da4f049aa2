#include "common/base/files/atomic_file.h"

#include "common/base/base.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

/* The kernel's own limits. */
enum { MOST_LINKS = 40, ATTRIBUTE_SIZE = 65536 };

enum { NO_FILE = -1 };

typedef struct NewContents {
    char *bytes;
    size_t size;
} NewContents;

static bool fail(int error)
{
    errno = error;
    return false;
}

static void close_keeping_errno(int file)
{
    int error = errno;
    close(file);
    errno = error;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR)
            return false;
        bytes += MAX(written, 0);
        size -= (size_t)MAX(written, 0);
    }
    return true;
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static bool follow_links(const char *path, char target[PATH_MAX])
{
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return fail(ENAMETOOLONG);
    for (int i = 0; i < MOST_LINKS; i++) {
        char next[PATH_MAX];
        ssize_t length = readlink(target, next, sizeof next - 1);
        if (length < 0)
            return errno == EINVAL || errno == ENOENT;
        next[length] = '\0';
        const char *slash = strrchr(target, '/');
        size_t folder = next[0] == '/' || !slash ? 0 : (size_t)(slash - target) + 1;
        if (folder + (size_t)length >= PATH_MAX)
            return fail(ENAMETOOLONG);
        memcpy(target + folder, next, (size_t)length + 1);
    }
    return fail(ELOOP);
}

/* An access control list is one of these attributes, and the new file may have inherited one from
 * its folder that the old did not have. */
static bool copy_attributes(int from, int to)
{
    fremovexattr(to, "system.posix_acl_access");
    char *names = allocate(2, ATTRIBUTE_SIZE), *value = names + ATTRIBUTE_SIZE;
    ssize_t length = flistxattr(from, names, ATTRIBUTE_SIZE);
    bool copied = length >= 0 || errno == ENOTSUP;
    for (ssize_t at = 0; copied && at < length; at += (ssize_t)strlen(names + at) + 1) {
        ssize_t size = fgetxattr(from, names + at, value, ATTRIBUTE_SIZE);
        copied = size >= 0 && fsetxattr(to, names + at, value, (size_t)size, 0) == 0;
    }
    free(names);
    return copied;
}

static bool copy_setup(int from, int to)
{
    struct stat facts;
    return fstat(from, &facts) == 0 && fchown(to, facts.st_uid, facts.st_gid) == 0 &&
           copy_attributes(from, to) && fchmod(to, facts.st_mode & ~(mode_t)S_IFMT) == 0;
}

/* A rename lasts through a power cut only once its folder is on the disk. */
static void sync_folder_of(char *path)
{
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool replace(const char *path, int old, NewContents contents)
{
    /* Beside the file, as a rename is atomic only within one file system; and under a new name,
     * as another process may be saving too. */
    char target[PATH_MAX], temporary[PATH_MAX + sizeof ".tmp-XXXXXX"];
    if (!follow_links(path, target))
        return false;
    snprintf(temporary, sizeof temporary, "%s.tmp-XXXXXX", target);
    int file = mkostemp(temporary, O_CLOEXEC);
    if (file < 0)
        return false;
    /* Without fsync, a power cut could keep the rename and lose the bytes. */
    bool written = write_all(file, contents.bytes, contents.size) &&
                   (old == NO_FILE || copy_setup(old, file)) && fsync(file) == 0 &&
                   rename(temporary, target) == 0;
    int error = errno;
    close(file);
    if (written)
        sync_folder_of(target);
    else
        unlink(temporary);
    return written || fail(error);
}

/* What goes past the old end is written first, so that a full disk stops it before any harm. */
static bool overwrite(int file, off_t old_size, NewContents contents)
{
    size_t shared = MIN((size_t)old_size, contents.size);
    if (lseek(file, (off_t)shared, SEEK_SET) < 0)
        return false;
    if (!write_all(file, contents.bytes + shared, contents.size - shared)) {
        int error = errno;
        return ftruncate(file, old_size) == 0 && fail(error);
    }
    return lseek(file, 0, SEEK_SET) == 0 && write_all(file, contents.bytes, shared) &&
           ftruncate(file, (off_t)contents.size) == 0 && fsync(file) == 0;
}

static bool is_disk_failure(int error)
{
    return error == ENOSPC || error == EDQUOT || error == EFBIG || error == EIO;
}

static bool update(const char *path, int file, NewContents contents)
{
    struct stat facts;
    if (fstat(file, &facts) != 0 || fcntl(file, F_SETFL, 0) != 0)
        return false;
    if (!S_ISREG(facts.st_mode))
        return write_all(file, contents.bytes, contents.size);
    if (!(facts.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)))
        return fail(EACCES);
    if (facts.st_nlink > 1)
        return overwrite(file, facts.st_size, contents);
    return replace(path, file, contents) ||
           (!is_disk_failure(errno) && overwrite(file, facts.st_size, contents));
}

static bool save(const char *path, NewContents contents)
{
    /* Opening the file has the kernel judge the permissions and the links. It must not wait for a
     * pipe that nobody reads. */
    int file = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0)
        return errno == ENOENT && replace(path, NO_FILE, contents);
    bool saved = update(path, file, contents);
    close_keeping_errno(file);
    return saved;
}

bool atomic_file_write(const char *path, void (*print)(FILE *out, const void *context),
                       const void *context)
{
    NewContents contents = {0};
    FILE *out = open_memstream(&contents.bytes, &contents.size);
    if (!out)
        return false;
    print(out, context);
    bool printed = !ferror(out);
    bool saved = fclose(out) == 0 && printed && save(path, contents);
    int error = errno;
    free(contents.bytes);
    return saved || fail(error);
}
