/* Private to common/net: answers queries on the server's socket.
 *
 * A request without the right challenge draws only the challenge, which is never the larger of the
 * two. So a forged sender cannot aim a long answer at someone else. */
#pragma once

#include "common/base/address_buckets.h"
#include "common/net/cookie.h"
#include "common/net/host.h"

typedef struct Inquiries {
    CookieKey key;
    Bucket answers;
    AddressBuckets answers_by_address;
} Inquiries;

void inquiries_init(Inquiries *inquiries);

/* Gives the size of the answer, or 0 for none. */
size_t inquiries_answer(Inquiries *inquiries, const HostDesc *desc, Address from, Query request,
                        uint8_t answer[QUERY_MAX_BYTES], Micros now);
