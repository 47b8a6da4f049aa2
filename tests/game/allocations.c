#include "tests/game/allocations.h"

#include <stddef.h>

/* The compiler assumes that the allocator changes none of the program's variables. */
static volatile uint64_t count;

#define COUNTED(name, parameters, arguments)                                        \
    void *real_##name parameters __asm__("__real_" #name);                          \
    __attribute__((used)) void *counted_##name parameters __asm__("__wrap_" #name); \
    void *counted_##name parameters                                                 \
    {                                                                               \
        count++;                                                                    \
        return real_##name arguments;                                               \
    }

/* The same list is in CMakeLists.txt. */
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t items, size_t size), (items, size))
COUNTED(realloc, (void *memory, size_t size), (memory, size))
COUNTED(reallocarray, (void *memory, size_t items, size_t size), (memory, items, size))
COUNTED(strdup, (const char *text), (text))

uint64_t allocations_so_far(void)
{
    return count;
}
