/* cmocka, the headers it needs before it, and a short way to declare a test. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* The kinds of the shots' entities, as docs/protocol.md gives them. */
enum { BOLT_KIND = 1, LOB_KIND = 2 };

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* cmocka's own assert_in_range is unsigned. */
#define assert_between(value, low, high) \
    test_between((double)(value), (double)(low), (double)(high), #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance) \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))

static inline void test_between(double value, double low, double high, const char *text,
                                const char *file, int line)
{
    if (!(value >= low && value <= high)) {
        print_error("%s is %g, outside %g to %g\n", text, value, low, high);
        _fail(file, line);
    }
}
