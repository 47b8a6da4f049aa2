/* A client's last control packet reaches the server before the disconnect does, on a bad link. */
#include "tests/net/rig.h"
#include "tests/net/stranger.h"

static Rig *rig_with_player(void)
{
    Rig *rig = rig_create(4, RELAYED);
    rig_connect(rig);
    rig->server.keep(rig->server.context, rig->peer);
    return rig;
}

static void say_goodbye(Rig *rig)
{
    rig_send_up(rig, CHANNEL_CONTROL, 0, 30);
    rig->client.close(rig->client.context);
}

static bool is_closing(const Rig *rig)
{
    return rig->link.is_closing(rig->client.context);
}

/* Gives how long it took. */
static Micros finish_closing(Rig *rig)
{
    Micros began = rig->now;
    while (is_closing(rig)) {
        assert_true(rig->now - began <= LINK_LINGER);
        rig_step(rig);
    }
    return rig->now - began;
}

TEST(a_goodbye_gets_through_a_link_that_loses_a_third)
{
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Rig *rig = rig_with_player();
        rig->relay.rng = (Rng){seed};
        rig->relay.loss_percent = 33;
        rig->relay.delay = 100 * MILLISECOND;
        say_goodbye(rig);
        finish_closing(rig);
        rig_await(rig, &rig->at_server.packets[CHANNEL_CONTROL], 1, SECOND);
        rig_destroy(rig);
    }
}

TEST(a_goodbye_waits_for_a_lost_packet_before_it)
{
    Rig *rig = rig_with_player();
    rig->relay.loss_percent = 100;
    rig_send_up(rig, CHANNEL_CONTROL, 0, 30);
    rig_step(rig);
    rig->relay.loss_percent = 0;
    say_goodbye(rig);
    finish_closing(rig);
    rig_await(rig, &rig->at_server.disconnects, 1, SECOND);
    assert_int_equal(rig->at_server.packets_at_disconnect, 2);
    rig_destroy(rig);
}

TEST(on_a_good_link_closing_takes_one_round_trip_and_reports_nothing)
{
    Rig *rig = rig_with_player();
    rig_send_down(rig, CHANNEL_CONTROL, 0, 30);
    rig_send_down(rig, CHANNEL_STATE, 0, 30);
    say_goodbye(rig);
    assert_between(finish_closing(rig), RIG_STEP, 3 * RIG_STEP);
    assert_int_equal(rig->at_client.packets[CHANNEL_CONTROL], 0);
    assert_int_equal(rig->at_client.packets[CHANNEL_STATE], 0);
    assert_int_equal(rig->at_client.disconnects, 0);
    rig_destroy(rig);
}

TEST(a_dead_server_is_given_up_after_the_linger)
{
    Rig *rig = rig_with_player();
    rig->relay.loss_percent = 100;
    say_goodbye(rig);
    assert_true(finish_closing(rig) >= LINK_LINGER);
    size_t sent = rig->relay.datagrams_up;
    rig_run(rig, SECOND);
    assert_int_equal(rig->relay.datagrams_up, sent);
    rig_destroy(rig);
}

TEST(a_hang_up_with_nothing_to_deliver_does_not_linger_and_is_reported_as_a_loss)
{
    Rig *rig = rig_with_player();
    rig->client.close(rig->client.context);
    assert_false(is_closing(rig));
    rig_await(rig, &rig->at_server.disconnects, 1, SECOND / 2);
    assert_int_equal(rig->loss, PEER_LOSS_GONE);
    rig_run(rig, 10 * RIG_STEP);
    assert_int_equal(udp_server_deadline(rig->udp), NEVER);
    rig_destroy(rig);
}

TEST(a_dial_does_not_wait_for_the_linger)
{
    Rig *rig = rig_with_player();
    rig->crowded = true;
    say_goodbye(rig);
    rig->client.dial(rig->client.context);
    assert_false(is_closing(rig));
    rig_await(rig, &rig->at_client.connects, 2, LINK_LINGER / 2);
    rig_destroy(rig);
}

TEST(a_stock_client_is_heard_after_its_disconnect_has_overtaken_its_goodbye)
{
    Rig *rig = rig_create(4, DIRECT);
    Stranger stranger = stranger_create(rig, rig->relay.address);
    stranger_join(&stranger);
    rig_await(rig, &rig->at_server.connects, 1, SECOND);
    rig->server.keep(rig->server.context, rig->peer);

    enet_peer_send(stranger.peer, CHANNEL_CONTROL,
                   enet_packet_create("", 1, ENET_PACKET_FLAG_RELIABLE));
    enet_host_flush(stranger.enet);
    uint8_t goodbye[RELAY_MAX_BYTES];
    long size = udp_read(rig->relay.socket, &(Address){0}, goodbye, sizeof goodbye);
    assert_true(size > 0);
    enet_peer_disconnect_now(stranger.peer, 0);
    rig_run(rig, 100 * MILLISECOND);
    udp_write(rig->relay.socket, rig->relay.server, goodbye, (size_t)size);
    rig_await(rig, &rig->at_server.packets[CHANNEL_CONTROL], 1, 5 * RIG_STEP);

    /* The core answers a goodbye with a close, which has nobody left to wait for. */
    rig->server.close(rig->server.context, rig->peer);
    rig_run(rig, 5 * RIG_STEP);
    assert_int_equal(udp_server_deadline(rig->udp), NEVER);
    assert_int_equal(rig->at_server.disconnects, 0);
    stranger_destroy(&stranger);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goodbye_gets_through_a_link_that_loses_a_third),
        cmocka_unit_test(a_goodbye_waits_for_a_lost_packet_before_it),
        cmocka_unit_test(on_a_good_link_closing_takes_one_round_trip_and_reports_nothing),
        cmocka_unit_test(a_dead_server_is_given_up_after_the_linger),
        cmocka_unit_test(
            a_hang_up_with_nothing_to_deliver_does_not_linger_and_is_reported_as_a_loss),
        cmocka_unit_test(a_dial_does_not_wait_for_the_linger),
        cmocka_unit_test(a_stock_client_is_heard_after_its_disconnect_has_overtaken_its_goodbye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
