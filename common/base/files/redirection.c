#include "common/base/files/redirection.h"

#include <stdbool.h>
#include <sys/stat.h>

static bool goes_to(FILE *stream, const struct stat *file)
{
    struct stat facts;
    return fstat(fileno(stream), &facts) == 0 && facts.st_dev == file->st_dev &&
           facts.st_ino == file->st_ino;
}

FILE *redirection_to(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return NULL;
    return goes_to(stdout, &file) ? stdout : goes_to(stderr, &file) ? stderr : NULL;
}
