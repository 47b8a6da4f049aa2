/* A histogram that gives percentiles of any number of samples in fixed memory. Each doubling of
 * the value is split into the same number of buckets, so a percentile is within 1% at any
 * magnitude. The count, the sum and the maximum are exact. */
#pragma once

#include "common/base/base.h"

enum {
    HISTOGRAM_SPLIT_BITS = 7,  /* 128 buckets to each doubling */
    HISTOGRAM_VALUE_BITS = 36, /* 19 hours in microseconds; larger values share the last bucket */
    HISTOGRAM_BUCKETS = (HISTOGRAM_VALUE_BITS - HISTOGRAM_SPLIT_BITS + 1) << HISTOGRAM_SPLIT_BITS,
};

/* All zeros is an empty one. */
typedef struct Histogram {
    uint64_t count;
    int64_t sum, max;
    uint64_t buckets[HISTOGRAM_BUCKETS];
} Histogram;

/* A negative value counts as 0. */
void histogram_add(Histogram *histogram, int64_t value);

/* As if every sample of `from` had been added. */
void histogram_merge(Histogram *histogram, const Histogram *from);

/* A value that `percent` of the samples do not exceed. It errs upward, so it never understates a
 * latency. It is 0 when there are no samples. */
int64_t histogram_percentile(const Histogram *histogram, double percent);

/* It touches only the buckets that are in use. */
void histogram_clear(Histogram *histogram);

/* For storing one: the bucket of a value that is not negative, and the largest value of a bucket.
 */
int histogram_bucket_of(int64_t value);
int64_t histogram_largest_in(int bucket);
