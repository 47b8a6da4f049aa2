/* Usage: TARGET_fuzz FILE...
 *
 * Stands in for libFuzzer's main, so that any compiler can run a target over its corpus. */
#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>

enum { INPUT_MAX_BYTES = 1 << 20 };

static bool replay(const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file) {
        perror(path);
        return false;
    }
    uint8_t *bytes = reallocate(NULL, INPUT_MAX_BYTES, 1);
    size_t size = fread(bytes, 1, INPUT_MAX_BYTES, file);
    fclose(file);
    /* Unbuffered, so that a crash follows the name of its input. */
    fprintf(stderr, "%s\n", path);
    bytes = reallocate(bytes, size, 1);
    LLVMFuzzerTestOneInput(bytes, size);
    free(bytes);
    return true;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fprintf(stderr, "Usage: %s FILE...\n", argv[0]);
        return EXIT_USAGE;
    }
    for (int i = 1; i < argc; i++)
        if (!replay(argv[i]))
            return EXIT_FAILED;
    return EXIT_OK;
}
