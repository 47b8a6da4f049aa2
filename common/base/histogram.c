#include "common/base/histogram.h"

#include <math.h>
#include <string.h>

enum { SPLIT = 1 << HISTOGRAM_SPLIT_BITS };

/* Like a floating-point number: how many low bits were dropped, and then the bits that remain. */
int histogram_bucket_of(int64_t value)
{
    int dropped = 0;
    while (value >> dropped >= 2 * SPLIT)
        dropped++;
    return MIN(dropped * SPLIT + (int)(value >> dropped), HISTOGRAM_BUCKETS - 1);
}

int64_t histogram_largest_in(int bucket)
{
    int dropped = MAX(bucket / SPLIT - 1, 0);
    int64_t kept = bucket - dropped * SPLIT;
    return ((kept + 1) << dropped) - 1;
}

void histogram_add(Histogram *histogram, int64_t value)
{
    value = MAX(value, 0);
    histogram->count++;
    histogram->sum += value;
    histogram->max = MAX(histogram->max, value);
    histogram->buckets[histogram_bucket_of(value)]++;
}

void histogram_merge(Histogram *histogram, const Histogram *from)
{
    if (from->count == 0)
        return;
    histogram->count += from->count;
    histogram->sum += from->sum;
    histogram->max = MAX(histogram->max, from->max);
    for (int bucket = histogram_bucket_of(from->max); bucket >= 0; bucket--)
        histogram->buckets[bucket] += from->buckets[bucket];
}

void histogram_clear(Histogram *histogram)
{
    size_t used = (size_t)histogram_bucket_of(histogram->max) + 1;
    memset(histogram, 0, offsetof(Histogram, buckets) + used * sizeof histogram->buckets[0]);
}

int64_t histogram_percentile(const Histogram *histogram, double percent)
{
    uint64_t rank = (uint64_t)fmax(ceil(percent * (double)histogram->count / 100), 1);
    uint64_t seen = 0;
    /* The last bucket has no upper end but the maximum. */
    for (int bucket = 0; bucket < HISTOGRAM_BUCKETS - 1; bucket++) {
        seen += histogram->buckets[bucket];
        if (seen >= rank)
            return MIN(histogram_largest_in(bucket), histogram->max);
    }
    return histogram->max;
}
