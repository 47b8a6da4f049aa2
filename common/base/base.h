/* The few definitions that every folder uses: time, assertions, allocation, exit codes, and the
 * Problem through which a function explains a failure. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* A broken invariant stops the program in every build: carrying on would corrupt a game. */
#define ASSERT(condition) ((condition) ? (void)0 : panic(#condition, __FILE__, __LINE__))

/* Monotonic time, or a span of it, in microseconds. */
typedef int64_t Micros;
#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)
#define NEVER INT64_MAX

/* What the programs exit with. */
typedef enum ExitCode {
    EXIT_OK = 0,
    EXIT_FAILED = 1,
    EXIT_USAGE = 2,
    EXIT_THRESHOLD = 99,
} ExitCode;

/* One line for a person: the cause of a failure, and its remedy. */
typedef struct Problem {
    char text[512];
} Problem;

/* Returns false, so that a failing function can end with `return problem_set(...)`. */
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

_Noreturn void panic(const char *what, const char *file, int line);

/* calloc and realloc that never return NULL. Callers bound every size that input can influence. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
void *reallocate(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));

/* Starts to bring memory into the cache, and does not wait for it. */
static inline void prefetch(const void *memory, size_t size)
{
    enum { LINE_BYTES = 64 };
    /* Without this, GCC drops any function that only prefetches, as having no effect. */
    __asm__ volatile("");
    for (uintptr_t at = (uintptr_t)memory & -(uintptr_t)LINE_BYTES; at < (uintptr_t)memory + size;
         at += LINE_BYTES)
        __builtin_prefetch((const void *)at); /* NOLINT(performance-no-int-to-ptr) */
}
