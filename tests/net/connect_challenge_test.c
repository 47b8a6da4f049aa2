/* The connect step, as a stock ENet client meets it. */
#include "common/net/cookie.h"
#include "tests/net/stranger.h"

TEST(a_cookie_lasts_ten_to_twenty_seconds_for_one_address_and_key)
{
    CookieKey key = {{1}}, other_key = {{2}};
    Address address = {IP_V4_LOOPBACK, 5000};
    for (Micros made = 0; made < 20 * SECOND; made += SECOND - 1) {
        uint32_t cookie = cookie_make(&key, address, made);
        assert_int_equal(cookie >> 31, 1);
        assert_true(cookie_is_valid(&key, cookie, address, made + 10 * SECOND));
        assert_false(cookie_is_valid(&key, cookie, address, made + 20 * SECOND));
        assert_false(cookie_is_valid(&key, cookie, (Address){IP_V4_LOOPBACK, 5001}, made));
        assert_false(
            cookie_is_valid(&key, cookie, (Address){ip_from_v4(LOOPBACK + 1), 5000}, made));
        assert_false(cookie_is_valid(&other_key, cookie, address, made));
    }
}

TEST(a_connect_without_a_cookie_holds_no_peer_and_draws_one_small_answer)
{
    Rig *rig = rig_create(1, DIRECT);
    Stranger stranger = stranger_create(rig, rig->relay.address);
    stranger_fetch_cookie(&stranger);
    assert_int_equal(udp_server_deadline(rig->udp), NEVER);
    rig_run(rig, 5 * SECOND);
    assert_int_equal(rig->relay.datagrams_down, 1);
    assert_true(rig->relay.bytes_down < rig->relay.bytes_up);
    stranger_destroy(&stranger);
    rig_destroy(rig);
}

TEST(a_borrowed_or_expired_cookie_only_earns_a_new_one)
{
    Rig *rig = rig_create(1, DIRECT);
    Stranger owner = stranger_create(rig, udp_server_address(rig->udp));
    Stranger borrower = stranger_create(rig, udp_server_address(rig->udp));
    uint32_t cookie = stranger_fetch_cookie(&owner);
    stranger_send_connect(&borrower, cookie);
    assert_int_equal(stranger_await(&borrower).data >> 31, 1);

    rig->now += 20 * SECOND;
    stranger_send_connect(&owner, cookie);
    assert_int_equal(stranger_await(&owner).data >> 31, 1);
    assert_int_equal(udp_server_deadline(rig->udp), NEVER);
    stranger_destroy(&owner);
    stranger_destroy(&borrower);
    rig_destroy(rig);
}

TEST(a_packet_sent_at_the_connect_event_needs_no_resend)
{
    Rig *rig = rig_create(1, DIRECT);
    Stranger stranger = stranger_create(rig, udp_server_address(rig->udp));
    stranger_start_joining(&stranger);
    enet_peer_send(stranger.peer, CHANNEL_CONTROL,
                   enet_packet_create("", 1, ENET_PACKET_FLAG_RELIABLE));
    enet_peer_send(stranger.peer, CHANNEL_STATE, enet_packet_create("", 1, 0));
    enet_host_flush(stranger.enet);
    rig_await(rig, &rig->at_server.packets[CHANNEL_CONTROL], 1, SECOND);
    rig_await(rig, &rig->at_server.packets[CHANNEL_STATE], 1, SECOND);
    stranger_destroy(&stranger);
    rig_destroy(rig);
}

TEST(a_late_cookie_does_not_end_a_connection)
{
    Rig *rig = rig_create(1, DIRECT);
    Stranger stranger = stranger_create(rig, rig->relay.address);
    /* Sessions are two bits wide, so every one that a peer can have comes up. */
    for (int round = 1; round <= 4; round++) {
        stranger_join(&stranger);
        const uint8_t cookie[] = {0, 0, 0x44, 0xff, 0, 0, 0x80, 1, 2, 3};
        udp_write(rig->relay.socket, rig->relay.client, cookie, sizeof cookie);
        assert_int_equal(stranger_await(&stranger).type, ENET_EVENT_TYPE_NONE);
        enet_peer_disconnect_now(stranger.peer, 0);
        rig_await(rig, &rig->at_server.disconnects, round, SECOND);
    }
    stranger_destroy(&stranger);
    rig_destroy(rig);
}

static void assert_datagrams_fit(uint32_t asked_mtu)
{
    Rig *rig = rig_create(1, DIRECT);
    Stranger stranger = stranger_create(rig, rig->relay.address);
    stranger.enet->mtu = stranger.peer->mtu = asked_mtu;
    stranger_join(&stranger);
    size_t before = rig->relay.datagrams_down;
    for (int i = 0; i < 3; i++)
        rig_send_down(rig, CHANNEL_STATE, i, PACKET_MAX_BYTES);
    rig_run(rig, 5 * RIG_STEP);
    assert_int_equal(rig->relay.datagrams_down, before + 3);
    assert_between(rig->relay.largest, PACKET_MAX_BYTES, DATAGRAM_MAX_BYTES);
    assert_between(stranger.peer->mtu, 0, DATAGRAM_MAX_BYTES - IP_UDP_HEADER_BYTES);
    stranger_destroy(&stranger);
    rig_destroy(rig);
}

TEST(the_mtu_is_the_servers_whatever_the_client_asks)
{
    assert_datagrams_fit(ENET_PROTOCOL_MINIMUM_MTU);
    assert_datagrams_fit(ENET_PROTOCOL_MAXIMUM_MTU);
}

TEST(an_unfinished_handshake_expires)
{
    Rig *rig = rig_create(1, DIRECT);
    Stranger stranger = stranger_create(rig, udp_server_address(rig->udp));
    stranger_start_joining(&stranger);
    assert_int_not_equal(udp_server_deadline(rig->udp), NEVER);
    rig_run(rig, 4 * SECOND);
    assert_int_equal(udp_server_deadline(rig->udp), NEVER);
    assert_int_equal(rig->at_server.connects + rig->at_server.disconnects, 0);
    stranger_destroy(&stranger);
    rig_destroy(rig);
}

TEST(an_unfinished_handshake_gives_way_but_a_players_connection_does_not)
{
    Rig *rig = rig_create(1, DIRECT);
    Stranger idler = stranger_create(rig, udp_server_address(rig->udp));
    stranger_start_joining(&idler);
    rig->client.dial(rig->client.context);
    rig_await(rig, &rig->at_server.connects, 1, SECOND);
    rig->server.keep(rig->server.context, rig->peer);
    rig_run(rig, SECOND);

    Stranger latecomer = stranger_create(rig, udp_server_address(rig->udp));
    stranger_send_connect(&latecomer, stranger_fetch_cookie(&latecomer));
    assert_int_equal(stranger_await(&latecomer).type, ENET_EVENT_TYPE_NONE);
    rig_send_up(rig, CHANNEL_STATE, 0, 1);
    rig_await(rig, &rig->at_server.packets[CHANNEL_STATE], 1, SECOND);
    stranger_destroy(&idler);
    stranger_destroy(&latecomer);
    rig_destroy(rig);
}

TEST(a_connection_that_never_joins_gives_way_and_its_end_is_reported)
{
    Rig *rig = rig_create(1, DIRECT);
    Stranger idler = stranger_create(rig, udp_server_address(rig->udp));
    stranger_join(&idler);
    rig->client.dial(rig->client.context);
    rig_await(rig, &rig->at_server.connects, 2, SECOND);
    assert_int_equal(rig->at_server.disconnects, 1);
    assert_int_equal(udp_server_stats(rig->udp).peers_taken_back, 1);
    stranger_destroy(&idler);
    rig_destroy(rig);
}

TEST(the_address_that_holds_most_peers_gives_way_however_old_the_others_are)
{
    enum { HOARDED = 3 };
    Rig *rig = rig_create(1 + HOARDED, DIRECT);
    rig_connect(rig);
    rig->crowded = true;
    Stranger hoarders[4 * HOARDED];
    for (size_t i = 0; i < COUNT_OF(hoarders); i++) {
        hoarders[i] = stranger_create_at(rig, udp_server_address(rig->udp), LOOPBACK + 1);
        rig_run(rig, 200 * MILLISECOND);
        stranger_join(&hoarders[i]);
    }
    rig_send_up(rig, CHANNEL_STATE, 0, 1);
    rig_await(rig, &rig->at_server.packets[CHANNEL_STATE], 1, SECOND);
    assert_int_equal(udp_server_stats(rig->udp).peers_taken_back, 3 * HOARDED);
    for (size_t i = 0; i < COUNT_OF(hoarders); i++)
        stranger_destroy(&hoarders[i]);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cookie_lasts_ten_to_twenty_seconds_for_one_address_and_key),
        cmocka_unit_test(a_connect_without_a_cookie_holds_no_peer_and_draws_one_small_answer),
        cmocka_unit_test(a_borrowed_or_expired_cookie_only_earns_a_new_one),
        cmocka_unit_test(a_packet_sent_at_the_connect_event_needs_no_resend),
        cmocka_unit_test(a_late_cookie_does_not_end_a_connection),
        cmocka_unit_test(the_mtu_is_the_servers_whatever_the_client_asks),
        cmocka_unit_test(an_unfinished_handshake_expires),
        cmocka_unit_test(an_unfinished_handshake_gives_way_but_a_players_connection_does_not),
        cmocka_unit_test(a_connection_that_never_joins_gives_way_and_its_end_is_reported),
        cmocka_unit_test(the_address_that_holds_most_peers_gives_way_however_old_the_others_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
