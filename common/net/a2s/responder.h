/* Private to common/net: answers queries on the server's socket.
 *
 * A request without the right challenge draws only the challenge, which is never the larger of the
 * two. So a forged sender cannot aim a long answer at someone else. */
#pragma once

#include "common/base/address_buckets.h"
#include "common/net/cookie.h"
#include "common/net/enet/udp_server.h"

typedef struct A2sResponder {
    CookieKey key;
    TokenBucket answers;
    AddressBuckets answers_by_address;
} A2sResponder;

void a2s_responder_init(A2sResponder *responder);

/* Gives the size of the answer, or 0 for none. */
size_t a2s_responder_answer(A2sResponder *responder, const UdpServerDesc *desc, Address from,
                            Query request, uint8_t answer[QUERY_MAX_BYTES], Micros now);
