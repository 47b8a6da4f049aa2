/* An ENet client and server with loss and delay between them. */
#include "tests/net/rig.h"

static Rig *lossy_rig(uint64_t seed)
{
    Rig *rig = rig_create(4, RELAYED);
    rig->relay.rng = (Rng){seed};
    rig->relay.loss_percent = 20;
    rig->relay.delay = 150 * MILLISECOND;
    return rig;
}

/* A join as the cores make it: the connection, then two exchanges, the last with a long answer. */
static Micros time_to_join(uint64_t seed)
{
    enum { WELCOME_PACKETS = 4 };
    Rig *rig = lossy_rig(seed);
    const int *up = &rig->at_server.packets[CHANNEL_CONTROL];
    const int *down = &rig->at_client.packets[CHANNEL_CONTROL];
    Micros start = rig->now, limit = 10 * SECOND;
    rig->client.dial(rig->client.context);
    rig_await(rig, &rig->at_client.connects, 1, limit);
    rig_send_up(rig, CHANNEL_CONTROL, 0, 50);
    rig_await(rig, up, 1, limit);
    rig_send_down(rig, CHANNEL_CONTROL, 0, 80);
    rig_await(rig, down, 1, limit);
    rig_send_up(rig, CHANNEL_CONTROL, 1, 50);
    rig_await(rig, up, 2, limit);
    for (int number = 1; number <= WELCOME_PACKETS; number++)
        rig_send_down(rig, CHANNEL_CONTROL, number, 1000);
    rig_await(rig, down, 1 + WELCOME_PACKETS, limit);

    Micros took = rig->now - start;
    assert_int_equal(rig->at_server.connects, 1);
    assert_int_equal(rig->at_server.disconnects + rig->at_client.disconnects, 0);
    rig_destroy(rig);
    return took;
}

TEST(nearly_every_join_takes_under_five_seconds)
{
    int slow = 0;
    for (uint64_t seed = 1; seed <= 200; seed++)
        slow += time_to_join(seed) > 5 * SECOND;
    assert_between(slow, 0, 2);
}

TEST(control_packets_all_arrive_in_order)
{
    enum { PACKETS = 2000 };
    Rig *rig = lossy_rig(1);
    rig_connect(rig);
    /* A burst, so that both sides meet packets too far ahead to keep. */
    for (int number = 0; number < PACKETS; number++) {
        rig_send_down(rig, CHANNEL_CONTROL, number, 20);
        if (number < PACKETS / 4)
            rig_send_up(rig, CHANNEL_CONTROL, number, 20);
    }
    rig_await(rig, &rig->at_client.packets[CHANNEL_CONTROL], PACKETS, 60 * SECOND);
    rig_await(rig, &rig->at_server.packets[CHANNEL_CONTROL], PACKETS / 4, 60 * SECOND);
    assert_false(rig->at_client.out_of_order || rig->at_server.out_of_order);
    assert_int_equal(rig->at_server.disconnects + rig->at_client.disconnects, 0);
    rig_destroy(rig);
}

TEST(a_lost_control_packet_holds_no_state_back)
{
    Rig *rig = rig_create(4, RELAYED);
    rig_connect(rig);
    rig->relay.loss_percent = 100;
    rig_send_down(rig, CHANNEL_CONTROL, 0, 20);
    rig_step(rig);
    rig->relay.loss_percent = 0;
    rig_send_down(rig, CHANNEL_STATE, 0, 20);
    udp_server_flush(rig->udp, rig->now);
    relay_run(&rig->relay, rig->now);
    rig_poll_client(rig);
    assert_int_equal(rig->at_client.packets[CHANNEL_STATE], 1);
    assert_int_equal(rig->at_client.packets[CHANNEL_CONTROL], 0);
    rig_destroy(rig);
}

TEST(a_sudden_delay_drops_no_state)
{
    enum { PACKETS = 1200 };
    Rig *rig = rig_create(4, RELAYED);
    rig_connect(rig);
    for (int number = 0; number < PACKETS; number++) {
        rig->relay.delay = number < PACKETS * 3 / 4 ? 0 : 80 * MILLISECOND;
        for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
            rig_send_down(rig, channel, number, 20);
            rig_send_up(rig, channel, number, 20);
        }
        rig_step(rig);
    }
    rig_await(rig, &rig->at_client.packets[CHANNEL_STATE], PACKETS, SECOND);
    rig_await(rig, &rig->at_server.packets[CHANNEL_STATE], PACKETS, SECOND);
    rig_destroy(rig);
}

TEST(enet_gives_up_only_after_the_cores_would_have)
{
    Rig *rig = rig_create(4, RELAYED);
    rig_connect(rig);
    rig->relay.loss_percent = 100;
    rig_send_down(rig, CHANNEL_CONTROL, 0, 20);
    rig_send_up(rig, CHANNEL_CONTROL, 0, 20);
    rig_run(rig, 8 * SECOND);
    assert_int_equal(rig->at_server.disconnects + rig->at_client.disconnects, 0);
    rig_await(rig, &rig->at_server.disconnects, 1, 15 * SECOND);
    rig_await(rig, &rig->at_client.disconnects, 1, 15 * SECOND);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearly_every_join_takes_under_five_seconds),
        cmocka_unit_test(control_packets_all_arrive_in_order),
        cmocka_unit_test(a_lost_control_packet_holds_no_state_back),
        cmocka_unit_test(a_sudden_delay_drops_no_state),
        cmocka_unit_test(enet_gives_up_only_after_the_cores_would_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
