/* An ENet client and server, from the dial to the goodbye. */
#include "tests/net/rig.h"

#include <errno.h>
#include <unistd.h>

static Rig *connected_rig(Route route)
{
    Rig *rig = rig_create(4, route);
    rig_connect(rig);
    return rig;
}

TEST(the_cookie_is_invisible_to_both_cores)
{
    Rig *rig = connected_rig(DIRECT);
    rig_run(rig, SECOND);
    assert_int_equal(rig->at_server.connects, 1);
    assert_int_equal(rig->at_client.connects, 1);
    assert_int_equal(rig->at_server.disconnects + rig->at_client.disconnects, 0);
    assert_true(ip_equal(rig->peer_address.ip, IP_V4_LOOPBACK));
    rig_destroy(rig);
}

TEST(the_first_packet_needs_no_resend)
{
    Rig *rig = rig_create(4, DIRECT);
    rig->client.dial(rig->client.context);
    rig_await(rig, &rig->at_client.connects, 1, SECOND);
    rig_send_up(rig, CHANNEL_CONTROL, 0, 10);
    rig_flush_client(rig);
    rig_await(rig, &rig->at_server.packets[CHANNEL_CONTROL], 1, 5 * RIG_STEP);
    rig_destroy(rig);
}

TEST(the_largest_packet_is_one_datagram_on_either_channel)
{
    Rig *rig = connected_rig(RELAYED);
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        size_t before = rig->relay.datagrams_down;
        rig_send_down(rig, channel, 0, PACKET_MAX_BYTES);
        rig_await(rig, &rig->at_client.packets[channel], 1, SECOND);
        assert_int_equal(rig->relay.datagrams_down, before + 1);
        assert_int_equal(rig->at_client.last_size, PACKET_MAX_BYTES);

        rig_send_up(rig, channel, 7, PACKET_MAX_BYTES);
        rig_await(rig, &rig->at_server.packets[channel], 1, SECOND);
        assert_int_equal(rig->at_server.last_size, PACKET_MAX_BYTES);
        assert_int_equal(rig->at_server.last[PACKET_MAX_BYTES - 1], 7);
        rig_run(rig, 5 * RIG_STEP);
    }
    assert_between(rig->relay.largest, PACKET_MAX_BYTES, DATAGRAM_MAX_BYTES);
    rig_destroy(rig);
}

TEST(a_quiet_connection_sends_nothing_and_stays_up)
{
    Rig *rig = connected_rig(RELAYED);
    size_t before = rig->relay.datagrams_up + rig->relay.datagrams_down;
    rig_run(rig, 40 * SECOND);
    assert_int_equal(rig->relay.datagrams_up + rig->relay.datagrams_down, before);
    assert_int_equal(rig->at_server.disconnects + rig->at_client.disconnects, 0);
    rig_destroy(rig);
}

TEST(traffic_is_what_an_outsider_counts)
{
    Rig *rig = connected_rig(RELAYED);
    rig_send_up(rig, CHANNEL_STATE, 0, 20);
    rig_send_down(rig, CHANNEL_CONTROL, 0, 300);
    rig_run(rig, SECOND);
    Traffic traffic = rig->link.traffic(rig->client.context);
    assert_int_equal(traffic.bytes_up, rig->relay.bytes_up);
    assert_int_equal(traffic.bytes_down, rig->relay.bytes_down);
    assert_int_equal(traffic.datagrams_up, rig->relay.datagrams_up);
    assert_int_equal(traffic.datagrams_down, rig->relay.datagrams_down);
    rig_destroy(rig);
}

TEST(a_server_close_delivers_a_goodbye_that_was_lost_at_first)
{
    Rig *rig = connected_rig(RELAYED);
    rig->relay.loss_percent = 100;
    rig_send_down(rig, CHANNEL_CONTROL, 0, 30);
    rig->server.close(rig->server.context, rig->peer);
    rig_send_up(rig, CHANNEL_CONTROL, 0, 30);
    rig_run(rig, SECOND / 2);
    rig->relay.loss_percent = 0;
    rig_await(rig, &rig->at_client.disconnects, 1, SECOND);
    assert_int_equal(rig->at_client.packets_at_disconnect, 1);

    rig_run(rig, 10 * RIG_STEP);
    assert_int_equal(rig->at_server.packets[CHANNEL_CONTROL], 0);
    assert_int_equal(rig->at_server.disconnects, 0);
    assert_int_equal(udp_server_deadline(rig->udp), NEVER);
    rig_destroy(rig);
}

TEST(a_frozen_client_loses_its_peer_and_still_reads_the_goodbye)
{
    Rig *rig = connected_rig(DIRECT);
    rig_send_down(rig, CHANNEL_CONTROL, 0, 30);
    rig->server.close(rig->server.context, rig->peer);
    for (Micros end = rig->now + 3 * SECOND; rig->now < end;)
        rig_step_server(rig);
    assert_int_equal(udp_server_deadline(rig->udp), NEVER);

    rig_await(rig, &rig->at_client.disconnects, 1, SECOND);
    assert_int_equal(rig->at_client.packets_at_disconnect, 1);
    assert_int_equal(rig->at_server.disconnects, 0);
    rig_destroy(rig);
}

TEST(a_client_close_sends_its_goodbye_at_once)
{
    Rig *rig = connected_rig(DIRECT);
    rig_send_up(rig, CHANNEL_CONTROL, 0, 30);
    rig->client.close(rig->client.context);
    rig_step_server(rig);
    assert_int_equal(rig->at_server.packets[CHANNEL_CONTROL], 1);
    rig_await(rig, &rig->at_server.disconnects, 1, 10 * RIG_STEP);
    assert_int_equal(rig->at_server.packets_at_disconnect, 1);
    assert_int_equal(rig->loss, PEER_LOSS_GONE);

    rig_run(rig, SECOND);
    assert_int_equal(rig->at_client.disconnects, 0);
    assert_int_equal(rig->at_server.connects, 1);
    rig_destroy(rig);
}

TEST(a_closed_peer_is_reused)
{
    Rig *rig = rig_create(1, DIRECT);
    for (int round = 1; round <= 5; round++) {
        rig_connect(rig);
        rig_send_up(rig, CHANNEL_STATE, 0, 1);
        rig_await(rig, &rig->at_server.packets[CHANNEL_STATE], round, SECOND);
        rig->server.close(rig->server.context, rig->peer);
        rig_await(rig, &rig->at_client.disconnects, round, SECOND);
    }
    rig_destroy(rig);
}

static void dial_again(Rig *rig)
{
    rig->client.dial(rig->client.context);
}

TEST(a_redial_from_a_callback_takes_a_new_port_and_receives_nothing_old)
{
    Rig *rig = connected_rig(DIRECT);
    uint16_t old_port = rig->peer_address.port;
    rig->on_client_packet = dial_again;
    for (int number = 0; number < 3; number++)
        rig_send_down(rig, CHANNEL_CONTROL, number, 1000);
    rig_await(rig, &rig->at_server.connects, 2, SECOND);
    rig_run(rig, SECOND);
    assert_int_not_equal(rig->peer_address.port, old_port);
    assert_int_equal(rig->at_client.packets[CHANNEL_CONTROL], 1);
    assert_int_equal(rig->at_client.disconnects, 0);
    rig_destroy(rig);
}

TEST(a_dial_outlasts_a_minute_of_silence_and_a_close_ends_it)
{
    Rig *rig = rig_create(4, RELAYED);
    rig->relay.loss_percent = 100;
    rig->client.dial(rig->client.context);
    rig_run(rig, SECOND);
    rig->client.close(rig->client.context);
    size_t sent = rig->relay.datagrams_up;
    rig_run(rig, SECOND);
    assert_int_equal(rig->relay.datagrams_up, sent);

    rig->client.dial(rig->client.context);
    rig_run(rig, 60 * SECOND);
    rig->relay.loss_percent = 0;
    rig_await(rig, &rig->at_client.connects, 1, SECOND);
    assert_int_equal(rig->at_client.disconnects, 0);
    rig_destroy(rig);
}

TEST(a_backlog_ends_the_connection_but_acknowledged_data_does_not_count)
{
    enum { PACKETS = 512 * 1024 / 1000 + 1 };
    Rig *rig = connected_rig(DIRECT);
    for (int number = 0; number < 2 * PACKETS; number++) {
        rig_send_down(rig, CHANNEL_CONTROL, number, 1000);
        rig_step(rig);
    }
    rig_await(rig, &rig->at_client.packets[CHANNEL_CONTROL], 2 * PACKETS, SECOND);

    for (int number = 0; number < PACKETS; number++)
        rig_send_down(rig, CHANNEL_CONTROL, number, 1000);
    assert_int_equal(rig->at_server.disconnects, 0);
    rig_await(rig, &rig->at_server.disconnects, 1, SECOND);
    assert_int_equal(rig->loss, PEER_LOSS_BACKLOG);

    rig_connect(rig);
    int before = rig->at_client.packets[CHANNEL_CONTROL];
    rig_send_down(rig, CHANNEL_CONTROL, 0, 1000);
    rig_await(rig, &rig->at_client.packets[CHANNEL_CONTROL], before + 1, SECOND);
    rig_destroy(rig);
}

TEST(a_client_has_a_backlog_limit_too)
{
    Rig *rig = connected_rig(DIRECT);
    for (int number = 0; number < 512; number++)
        rig_send_up(rig, CHANNEL_CONTROL, number, 1025);
    assert_int_equal(rig->at_client.disconnects, 0);
    rig_await(rig, &rig->at_client.disconnects, 1, SECOND);
    rig_destroy(rig);
}

TEST(a_port_in_use_is_told_apart)
{
    Rig *rig = rig_create(1, DIRECT);
    assert_null(
        udp_server_create(&(UdpServerDesc){.bind = udp_server_address(rig->udp), .peers = 1}));
    assert_int_equal(errno, EADDRINUSE);
    rig_destroy(rig);
}

static void count_connect(void *connects, Micros now)
{
    (void)now;
    ++*(int *)connects;
}

TEST(a_server_that_has_moved_is_found_again_by_its_name)
{
    Rig *rig = rig_create(1, DIRECT);
    Endpoint name = {.host = "localhost", .port = udp_server_address(rig->udp).port};
    Resolver *resolver = resolver_create(&name, 0);
    int connects = 0;
    ClientLinkDesc desc = {.server = {ip_from_v4(LOOPBACK + 1), name.port}, .resolver = resolver};
    ClientLink link;
    assert_true(udp_client_open(&desc, &link, &(Problem){""}));
    LinkReceiver receiver = {.context = &connects, .connected = count_connect};
    link.transport.dial(link.transport.context);
    for (int step = 0; connects == 0; step++) {
        assert_true(step < 60000);
        link.poll(link.transport.context, &receiver, rig->now);
        rig_step(rig);
        usleep(1000); /* the resolver's thread is on the real clock */
    }
    link.destroy(link.transport.context);
    resolver_destroy(resolver);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cookie_is_invisible_to_both_cores),
        cmocka_unit_test(the_first_packet_needs_no_resend),
        cmocka_unit_test(the_largest_packet_is_one_datagram_on_either_channel),
        cmocka_unit_test(a_quiet_connection_sends_nothing_and_stays_up),
        cmocka_unit_test(traffic_is_what_an_outsider_counts),
        cmocka_unit_test(a_server_close_delivers_a_goodbye_that_was_lost_at_first),
        cmocka_unit_test(a_frozen_client_loses_its_peer_and_still_reads_the_goodbye),
        cmocka_unit_test(a_client_close_sends_its_goodbye_at_once),
        cmocka_unit_test(a_closed_peer_is_reused),
        cmocka_unit_test(a_redial_from_a_callback_takes_a_new_port_and_receives_nothing_old),
        cmocka_unit_test(a_dial_outlasts_a_minute_of_silence_and_a_close_ends_it),
        cmocka_unit_test(a_backlog_ends_the_connection_but_acknowledged_data_does_not_count),
        cmocka_unit_test(a_client_has_a_backlog_limit_too),
        cmocka_unit_test(a_port_in_use_is_told_apart),
        cmocka_unit_test(a_server_that_has_moved_is_found_again_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
