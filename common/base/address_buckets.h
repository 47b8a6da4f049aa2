/* Limits a rate for each IP address, in fixed memory. Addresses are spread over a table of token
 * buckets by a salted hash, so an attacker cannot choose whose bucket to share and use up. */
#pragma once

#include "common/base/address.h"
#include "common/base/token_bucket.h"

enum { ADDRESS_BUCKETS = 1024 };

/* It is ready once it is zeroed and has been given a secret salt. */
typedef struct AddressBuckets {
    uint64_t salt;
    TokenBucket buckets[ADDRESS_BUCKETS];
} AddressBuckets;

static inline uint32_t address_hash(uint64_t salt, IpAddress ip)
{
    return (uint32_t)(ip_hash(ip_subscriber(ip), salt) % ADDRESS_BUCKETS);
}

static inline TokenBucket *address_bucket(AddressBuckets *buckets, IpAddress ip)
{
    return &buckets->buckets[address_hash(buckets->salt, ip)];
}
