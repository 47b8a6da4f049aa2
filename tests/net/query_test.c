/* A2S queries: their bytes, the challenge, and the client that sends them. */
#include "common/net/a2s/client.h"
#include "common/net/a2s/responder.h"
#include "tests/net/rig.h"

#include <string.h>

#define BYTES(text) (const uint8_t *)(text), sizeof(text) - 1

#define ASKER ((Address){IP_V4_LOOPBACK, 4000})

static QueryInfo describe(void *context)
{
    (void)context;
    return (QueryInfo){"Den <b>", "survival", "1.2.3", 300, 2000, true};
}

static size_t list_players(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now)
{
    (void)context;
    (void)now;
    for (size_t i = 0; i < QUERY_MAX_PLAYERS; i++)
        players[i] = (QueryPlayer){"a name of some twenty-five", 7, 2 * SECOND};
    return QUERY_MAX_PLAYERS;
}

static const A2sResponderDesc desc = {.describe = describe, .list_players = list_players};

TEST(info_is_laid_out_as_valve_specifies)
{
    static const char expected[] = "\xff\xff\xff\xffI\x11"
                                   "Den <b>\0survival\0arcfire\0Arcfire\0\0\0\xff\xff\0dl\1\0"
                                   "1.2.3\0 online:300,slots:2000";
    uint8_t bytes[QUERY_MAX_BYTES];
    assert_int_equal(query_write(&(Query){.kind = QUERY_INFO, .info = describe(NULL)}, bytes),
                     sizeof expected);
    assert_memory_equal(bytes, expected, sizeof expected);
    for (size_t size = 0; size < sizeof expected; size++)
        assert_int_equal(query_read(bytes, size).kind, QUERY_UNKNOWN);
}

TEST(an_unproven_address_gets_no_more_than_it_sent)
{
    A2sResponder responder;
    a2s_responder_init(&responder, desc);
    uint8_t answer[QUERY_MAX_BYTES];
    Query requests[] = {query_read(BYTES("\xff\xff\xff\xffTSource Engine Query\0")),
                        query_read(BYTES("\xff\xff\xff\xffU\xff\xff\xff\xff"))};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        assert_int_equal(a2s_responder_answer(&responder, ASKER, requests[i], answer, 0), 9);
        requests[i].challenge = query_read(answer, 9).challenge;
        Address other = {ip_from_v4(LOOPBACK + 1), ASKER.port};
        assert_int_equal(a2s_responder_answer(&responder, other, requests[i], answer, 0), 9);
        assert_true(a2s_responder_answer(&responder, ASKER, requests[i], answer, 0) > 9);
    }
    assert_int_equal(query_read(BYTES("\xff\xff\xff\xffU")).kind, QUERY_UNKNOWN);
    /* Or two servers could be set answering each other for ever. */
    assert_int_equal(
        a2s_responder_answer(&responder, ASKER, (Query){.kind = QUERY_CHALLENGE}, answer, 0), 0);
}

TEST(a_long_list_is_cut_to_a_datagram_and_one_address_gets_forty_at_once)
{
    A2sResponder responder;
    a2s_responder_init(&responder, desc);
    uint8_t answer[QUERY_MAX_BYTES];
    Query request = {.kind = QUERY_ASK_PLAYERS};
    request.challenge =
        query_read(answer, a2s_responder_answer(&responder, ASKER, request, answer, 0)).challenge;
    for (int i = 0; i < 40; i++)
        assert_int_equal(a2s_responder_answer(&responder, ASKER, request, answer, 0), 6 + 32 * 36);
    assert_int_equal(answer[5], 32);
    assert_int_equal(a2s_responder_answer(&responder, ASKER, request, answer, 0), 0);
}

TEST(the_client_lists_a_server_with_its_true_counts_and_its_ping)
{
    UdpServerDesc on_loopback = {.bind = {IP_V4_LOOPBACK, 0},
                                 .peers = 1,
                                 .describe = describe,
                                 .list_players = list_players};
    UdpServer *udp = udp_server_create(&on_loopback);
    A2sClient *a2s = a2s_client_create(IP_V4_LOOPBACK);
    Micros now = SECOND;
    a2s_client_ask(a2s, udp_server_address(udp), now);
    for (; !a2s_client_server(a2s, 0) && now < 2 * SECOND; now += RIG_STEP) {
        udp_server_receive(udp, now);
        a2s_client_receive(a2s, now);
    }
    const ListedServer *listed = a2s_client_server(a2s, 0);
    assert_non_null(listed);
    assert_null(a2s_client_server(a2s, 1));
    assert_int_equal(listed->address.port, udp_server_address(udp).port);
    assert_string_equal(listed->info.name, "Den <b>");
    assert_int_equal(listed->info.players, 300);
    assert_int_equal(listed->info.max_players, 2000);
    assert_true(listed->info.has_password);
    assert_true(listed->ping >= RIG_STEP);
    a2s_client_destroy(a2s);
    udp_server_destroy(udp);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(info_is_laid_out_as_valve_specifies),
        cmocka_unit_test(an_unproven_address_gets_no_more_than_it_sent),
        cmocka_unit_test(a_long_list_is_cut_to_a_datagram_and_one_address_gets_forty_at_once),
        cmocka_unit_test(the_client_lists_a_server_with_its_true_counts_and_its_ping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
