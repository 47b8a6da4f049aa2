#include "server/data/data_folder.h"

#include "common/base/files/atomic_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot(const char *verb, const char *path, Problem *problem)
{
    const char *remedy = "give that user the folder and its files, with chown -R";
    struct stat facts;
    int error = errno;
    bool read_only =
        stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && !(facts.st_mode & S_IWUSR);
    errno = error;
    if (errno == EACCES && read_only && strcmp(verb, "write") == 0)
        remedy = "the file is read-only, so allow writing with chmod u+w";
    else if (errno == EROFS)
        remedy = "mount a writable volume there, or give --data-dir another folder";
    else if (errno == ENOSPC || errno == EDQUOT)
        remedy = "free some space";
    else if (errno != EACCES && errno != EPERM)
        remedy = "check --data-dir";
    return problem_set(problem, "cannot %s %s as UID %u (%s): %s", verb, path, geteuid(),
                       strerror(errno), remedy);
}

/* A kill in mid-write leaves these. */
static void remove_leftovers(const DataFolder *folder)
{
    DIR *listing = opendir(folder->path);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (fnmatch("*.json" ATOMIC_FILE_SUFFIX_PATTERN, entry->d_name, 0) == 0)
            unlinkat(folder->lock, entry->d_name, 0);
    closedir(listing);
}

/* The owner of a read-only folder may have put files in it for the server to write. */
static bool has_writable_file(const char *path)
{
    int error = errno;
    bool found = false;
    DIR *listing = opendir(path);
    for (const struct dirent *entry; listing && !found && (entry = readdir(listing));)
        found = fnmatch("*.json", entry->d_name, 0) == 0 &&
                faccessat(dirfd(listing), entry->d_name, W_OK, 0) == 0;
    if (listing)
        closedir(listing);
    errno = error;
    return found;
}

/* Some network file systems have no locks, and the server works without. It tries for a moment,
 * since data_folder_is_idle takes the lock too. */
static bool take_lock(int descriptor)
{
    enum { TRIES = 20, PAUSE_US = 5000 };
    for (int i = 0; i < TRIES; i++, usleep(PAUSE_US))
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
    return false;
}

/* The shared lock lets two callers ask at once. The other shows that a server's lock would work. */
bool data_folder_is_idle(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT;
    bool is_idle = flock(descriptor, LOCK_SH | LOCK_NB) == 0 &&
                   (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno == EWOULDBLOCK);
    close(descriptor);
    return is_idle;
}

bool data_folder_check(const char *path, Problem *problem)
{
    struct stat facts;
    if (stat(path, &facts) == 0) {
        errno = ENOTDIR;
        return (S_ISDIR(facts.st_mode) &&
                (access(path, W_OK | X_OK) == 0 || has_writable_file(path))) ||
               cannot("write to the data folder", path, problem);
    }
    char parent[FOLDER_PATH_SIZE];
    snprintf(parent, sizeof parent, "%s", path);
    return (errno == ENOENT && access(dirname(parent), W_OK | X_OK) == 0) ||
           cannot("make the data folder", path, problem);
}

bool data_folder_open(DataFolder *folder, const char *path, Problem *problem)
{
    *folder = (DataFolder){path, -1};
    if (!path[0])
        return true;
    if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST)
        return cannot("make the data folder", path, problem);
    if (access(path, W_OK | X_OK) != 0 && !has_writable_file(path))
        return cannot("write to the data folder", path, problem);
    folder->lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->lock < 0)
        return cannot("open the data folder", path, problem);
    if (!take_lock(folder->lock)) {
        data_folder_close(folder);
        return problem_set(problem,
                           "another server is using the data folder %s: stop it, or give each "
                           "its own with --data-dir",
                           path);
    }
    remove_leftovers(folder);
    return true;
}

void data_folder_close(DataFolder *folder)
{
    if (folder->lock >= 0)
        close(folder->lock);
    folder->lock = -1;
}

FilePath data_folder_path_of(const DataFolder *folder, const char *name)
{
    FilePath path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder->path, name);
    return path;
}

/* Jansson refuses the mark that some editors put first. */
static json_t *parse(FILE *file, json_error_t *error)
{
    static const char mark[] = "\xef\xbb\xbf";
    char opening[sizeof mark] = "";
    if (!fgets(opening, sizeof opening, file) || strcmp(opening, mark) != 0)
        rewind(file);
    return json_loadf(file, JSON_REJECT_DUPLICATES, error);
}

bool data_folder_read(const DataFolder *folder, const char *name, int newest_version, json_t **json,
                      Problem *problem)
{
    *json = NULL;
    if (!folder->path[0])
        return true;
    FilePath path = data_folder_path_of(folder, name);
    FILE *file = fopen(path.text, "re");
    if (!file)
        return errno == ENOENT || cannot("read", path.text, problem);
    json_error_t error;
    json_t *found = parse(file, &error);
    fclose(file);
    if (!found)
        return problem_set(problem, "%s:%d: %s; mend the file, or move it away to start afresh",
                           path.text, error.line, error.text);

    json_int_t version = json_integer_value(json_object_get(found, "version"));
    if (version >= 1 && version <= newest_version) {
        *json = found;
        return true;
    }
    json_decref(found);
    if (version < 1)
        return problem_set(problem, "%s has no \"version\"; mend it, or move it away", path.text);
    return problem_set(problem,
                       "%s is of version %lld, but this program reads up to version %d; upgrade "
                       "the program",
                       path.text, version, newest_version);
}

static void print_json(FILE *out, const void *json)
{
    json_dumpf(json, out, JSON_INDENT(2));
    fputc('\n', out);
}

bool data_folder_write(const DataFolder *folder, const char *name, const json_t *json,
                       Problem *problem)
{
    FilePath path = data_folder_path_of(folder, name);
    return !folder->path[0] || atomic_file_write(path.text, print_json, json) ||
           cannot("write", path.text, problem);
}
