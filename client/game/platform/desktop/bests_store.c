#include "client/game/platform/bests_store.h"

#include "client/game/platform/desktop/platform_state.h"
#include "common/base/files/atomic_file.h"

#include <errno.h>
#include <string.h>

StoreResult bests_store_read(Platform *platform, char *text, size_t size)
{
    FILE *file = fopen(platform->bests_path, "rb");
    if (!file)
        return errno == ENOENT ? STORE_EMPTY : STORE_UNREADABLE;
    size_t length = fread(text, 1, size - 1, file);
    text[length] = '\0';
    bool whole = feof(file) && strlen(text) == length;
    fclose(file);
    return whole ? STORE_FOUND : STORE_UNREADABLE;
}

static void print_text(FILE *out, const void *text)
{
    fputs(text, out);
}

bool bests_store_write(Platform *platform, const char *text)
{
    return platform->bests_path[0] && atomic_file_write(platform->bests_path, print_text, text);
}

const char *bests_store_name(const Platform *platform)
{
    return platform->bests_path;
}
