#include "tests/fuzz/seeds/seed.h"

#include "tests/fuzz/script.h"

#include <stdlib.h>
#include <sys/stat.h>

FILE *seed_open(const char *target)
{
    static int count;
    char path[64];
    snprintf(path, sizeof path, "%s/seed-%03d", target, ++count);
    mkdir(target, 0777);
    FILE *seed = fopen(path, "wbe");
    if (!seed) {
        perror(path);
        exit(EXIT_FAILED);
    }
    return seed;
}

void seed_add(FILE *seed, const void *bytes, size_t size)
{
    ASSERT(fwrite(bytes, 1, size, seed) == size);
}

void seed_step(FILE *seed, const uint8_t *bytes, size_t size)
{
    if (ftell(seed) > 0)
        seed_add(seed, SCRIPT_MARKER, SCRIPT_MARKER_BYTES);
    seed_add(seed, bytes, size);
}
