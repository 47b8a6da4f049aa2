#include "common/net/a2s/responder.h"

#include <sodium.h>

#define ANSWER_RATE ((Rate){SECOND / 500, 100})
#define ADDRESS_ANSWER_RATE ((Rate){SECOND / 20, 40})

void a2s_responder_init(A2sResponder *responder, A2sResponderDesc desc)
{
    *responder = (A2sResponder){.desc = desc, .key = cookie_key_new()};
    randombytes_buf(&responder->answers_by_address.salt, sizeof(uint64_t));
}

size_t a2s_responder_answer(A2sResponder *responder, Address from, Query request,
                            uint8_t answer[QUERY_MAX_BYTES], Micros now)
{
    const A2sResponderDesc *desc = &responder->desc;
    if (!desc->describe || (request.kind != QUERY_ASK_INFO && request.kind != QUERY_ASK_PLAYERS))
        return 0;
    /* Some tools ask each step from a new port. */
    from.port = 0;
    if (!cookie_is_valid(&responder->key, request.challenge, from, now))
        return query_write(
            &(Query){.kind = QUERY_CHALLENGE, .challenge = cookie_make(&responder->key, from, now)},
            answer);
    if (!bucket_take(address_bucket(&responder->answers_by_address, from.ip), ADDRESS_ANSWER_RATE,
                     now) ||
        !bucket_take(&responder->answers, ANSWER_RATE, now))
        return 0;
    if (request.kind == QUERY_ASK_INFO)
        return query_write(&(Query){.kind = QUERY_INFO, .info = desc->describe(desc->context)},
                           answer);
    QueryPlayer players[QUERY_MAX_PLAYERS];
    return query_write_players(players, desc->list_players(desc->context, players, now), answer);
}
