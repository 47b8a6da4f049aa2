/* Works out a server's answers to A2S queries, at a limited rate. It has no socket: the caller
 * passes in each request and sends the answer.
 *
 * A request without the right challenge is answered only with the challenge, which is never larger
 * than the request. So a forged sender cannot aim a long answer at someone else. */
#pragma once

#include "common/base/address_buckets.h"
#include "common/net/a2s/query.h"
#include "common/net/cookie.h"

/* Where the answers come from. With no `describe`, every query goes unanswered. */
typedef struct A2sResponderDesc {
    void *context;
    QueryInfo (*describe)(void *context);
    /* Gives how many players it wrote. */
    size_t (*list_players)(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now);
} A2sResponderDesc;

typedef struct A2sResponder {
    A2sResponderDesc desc;
    CookieKey key;
    TokenBucket answers;
    AddressBuckets answers_by_address;
} A2sResponder;

void a2s_responder_init(A2sResponder *responder, A2sResponderDesc desc);

/* Gives the size of the answer, or 0 for none. */
size_t a2s_responder_answer(A2sResponder *responder, Address from, Query request,
                            uint8_t answer[QUERY_MAX_BYTES], Micros now);
