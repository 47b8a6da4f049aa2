#include "common/base/base.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool problem_set(Problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}

_Noreturn void panic(const char *what, const char *file, int line)
{
    fprintf(stderr, "arcfire: internal error at %s:%d: %s\n", file, line, what);
    abort();
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(MAX(count, 1), size);
    if (!memory)
        panic("out of memory", __FILE__, __LINE__);
    return memory;
}

void *reallocate(void *memory, size_t count, size_t size)
{
    memory = reallocarray(memory, MAX(count, 1), size);
    if (!memory)
        panic("out of memory", __FILE__, __LINE__);
    return memory;
}
