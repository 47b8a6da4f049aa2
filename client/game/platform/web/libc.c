/* Supplies what Emscripten's headers declare but its C library lacks. The functions are weak, so
 * that those of a later Emscripten take their place. */
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <threads.h>

__attribute__((weak)) void *reallocarray(void *memory, size_t count, size_t size)
{
    size_t bytes;
    if (!__builtin_mul_overflow(count, size, &bytes))
        return realloc(memory, bytes);
    errno = ENOMEM;
    return NULL;
}

__attribute__((weak)) void *tss_get(tss_t key)
{
    return pthread_getspecific(key);
}
