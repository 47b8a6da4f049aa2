/* A token-bucket rate limit. It allows a burst at once, and then one more action for each
 * interval that passes. The bucket stores only the time at which it will be full again, so it
 * needs no timer. */
#pragma once

#include "common/base/base.h"

typedef struct Rate {
    Micros interval;
    int32_t burst;
} Rate;

/* All zeros is full. */
typedef struct TokenBucket {
    Micros full_at;
} TokenBucket;

static inline bool bucket_has(const TokenBucket *bucket, Rate rate, Micros now)
{
    return bucket->full_at - now <= rate.interval * (rate.burst - 1);
}

static inline bool bucket_take(TokenBucket *bucket, Rate rate, Micros now)
{
    if (!bucket_has(bucket, rate, now))
        return false;
    bucket->full_at = MAX(bucket->full_at, now) + rate.interval;
    return true;
}
