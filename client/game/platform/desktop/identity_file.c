#include "client/game/platform/desktop/identity_file.h"

#include "client/game/platform/desktop/preferences_file.h"
#include "common/base/files/atomic_file.h"
#include "common/base/log.h"
#include "common/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <libgen.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_NAME "player-key.json"

enum { FILE_VERSION = 1 };

static void print_file(FILE *out, const void *context)
{
    const PlayerKey *key = context;
    char seed[KEY_TEXT_SIZE];
    key_to_text(key->seed, seed);
    fprintf(out, "{\"version\": %d, \"secret_key\": \"%s\"}\n", FILE_VERSION, seed);
}

static bool read_file(const char *path, PlayerKey *key)
{
    json_t *json = json_load_file(path, 0, NULL);
    int version = 0;
    const char *text = "";
    uint8_t seed[KEY_BYTES];
    bool valid = json_unpack(json, "{si ss}", "version", &version, "secret_key", &text) == 0 &&
                 version == FILE_VERSION && key_from_text(text, seed);
    json_decref(json);
    if (valid)
        *key = player_key_from_seed(seed);
    return valid;
}

PlayerKey identity_file_load(const char *preferences_path)
{
    PlayerKey key = player_key_new();
    if (!preferences_path[0])
        return key;
    char copy[PATH_SIZE], path[PATH_SIZE + sizeof FILE_NAME];
    text_copy(copy, sizeof copy, preferences_path);
    const char *folder = dirname(copy);
    snprintf(path, sizeof path, "%s/" FILE_NAME, folder);

    /* Two windows that start at once must end up with the same key. */
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    if (access(path, F_OK) != 0) {
        if (!atomic_file_write(path, print_file, &key))
            log_write(LOG_WARNING, "cannot save your identity to %s: %s", path, strerror(errno));
    } else if (!read_file(path, &key)) {
        log_write(LOG_WARNING,
                  "%s is unreadable, damaged or from a newer Arcfire, so this run has a "
                  "temporary identity: restore the file, or delete it for a new one",
                  path);
    }
    if (lock >= 0)
        close(lock);
    return key;
}
