/* For benchmarks: the CPU time of this thread, and the median of several timings. */
#pragma once

#include "common/base/base.h"

#include <stdlib.h>
#include <time.h>

static inline double stopwatch_ns(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static inline int stopwatch_compare(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* Sorts them. */
static inline double stopwatch_median(double *timings, size_t count)
{
    qsort(timings, count, sizeof *timings, stopwatch_compare);
    return timings[count / 2];
}
