/* A rate limit for each IP address, in fixed memory. Addresses share buckets by a salted hash, so a
 * stranger cannot pick whose limit to use up. */
#pragma once

#include "common/base/bucket.h"
#include "common/base/rng.h"

enum { ADDRESS_BUCKETS = 1024 };

/* All zeros but for a secret salt is ready. */
typedef struct AddressBuckets {
    uint64_t salt;
    Bucket buckets[ADDRESS_BUCKETS];
} AddressBuckets;

/* Neighbours, who differ only in the last number, never share. */
static inline uint32_t address_hash(uint64_t salt, uint32_t ip)
{
    return (uint32_t)((rng_next(&(Rng){salt ^ ip >> 8}) + (ip & 0xff)) % ADDRESS_BUCKETS);
}

static inline Bucket *address_bucket(AddressBuckets *buckets, uint32_t ip)
{
    return &buckets->buckets[address_hash(buckets->salt, ip)];
}
