#include "tests/soak/footprint.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>

/* It exists only when a sanitizer is linked in, and GCC has no header for it. */
size_t sanitizer_allocated_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

void footprint_prepare(void)
{
    /* Huge pages would come 2 MB at a time, whenever the kernel chose. */
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
}

/* glibc counts the small blocks that it keeps for reuse as allocated. Filling that cache makes it
 * the same size at every measurement. */
static size_t heap_bytes(void)
{
    enum { CACHED_OF_EACH_SIZE = 7, SMALLEST = 24, STEP = 16, SIZES = 64 };
    for (size_t size = SMALLEST; size < SMALLEST + SIZES * STEP; size += STEP) {
        void *blocks[2 * CACHED_OF_EACH_SIZE];
        for (size_t i = 0; i < COUNT_OF(blocks); i++)
            blocks[i] = reallocate(NULL, 1, size);
        for (size_t i = 0; i < COUNT_OF(blocks); i++)
            free(blocks[i]);
    }
    struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
}

static size_t resident_bytes(void)
{
    static const char key[] = "RssAnon:";
    FILE *status = fopen("/proc/self/status", "re");
    ASSERT(status);
    size_t kilobytes = 0;
    for (char line[256]; fgets(line, sizeof line, status);)
        if (strncmp(line, key, strlen(key)) == 0)
            kilobytes = strtoul(line + strlen(key), NULL, 10);
    fclose(status);
    return kilobytes * 1024;
}

Footprint footprint_measure(void)
{
    if (sanitizer_allocated_bytes)
        return (Footprint){.heap_bytes = sanitizer_allocated_bytes()};
    size_t resident = resident_bytes();
    return (Footprint){heap_bytes(), resident};
}
