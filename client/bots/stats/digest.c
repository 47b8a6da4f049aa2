#include "client/bots/stats/digest.h"

#include "common/rules/tick.h"

Digest digest_of(const Tally *tally)
{
    Digest digest = {.counts = tally->counts};
    for (int i = 0; i < TIME_KINDS; i++) {
        const Histogram *histogram = &tally->times[i];
        digest.times[i] = (Distribution){
            .count = histogram->count,
            .sum = histogram->sum,
            .p50 = histogram_percentile(histogram, 50),
            .p95 = histogram_percentile(histogram, 95),
            .p99 = histogram_percentile(histogram, 99),
            .max = histogram->max,
        };
    }
    return digest;
}

void digest_merge(Digest *digest, const Digest *from)
{
    counters_merge(&digest->counts, &from->counts);
    for (int i = 0; i < TIME_KINDS; i++) {
        Distribution *spread = &digest->times[i];
        const Distribution *other = &from->times[i];
        spread->count += other->count;
        spread->sum += other->sum;
        spread->p50 = MAX(spread->p50, other->p50);
        spread->p95 = MAX(spread->p95, other->p95);
        spread->p99 = MAX(spread->p99, other->p99);
        spread->max = MAX(spread->max, other->max);
    }
}

bool digest_is_saturated(const Digest *digest)
{
    return digest->times[TIME_LAG].p99 > ticks_to_micros(1);
}
