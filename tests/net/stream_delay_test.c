#include "common/net/websocket/ws_client_delay.h"
#include "tests/support/test.h"

TEST(every_packet_comes_once_and_in_order_however_bad_the_network)
{
    enum { PACKETS = 200 };
    StreamDelay *delay =
        stream_delay_create((NetworkConditions){100, 80, 30 * LOSS_PER_PERCENT}, 1);
    for (int i = 0; i < PACKETS; i++)
        assert_true(
            stream_delay_add(delay, CHANNEL_STATE, (uint8_t[]){(uint8_t)i}, 1, i * MILLISECOND));
    int taken = 0;
    DelayedPacket packet;
    for (Micros now = 0; !stream_delay_is_empty(delay); now += MILLISECOND)
        while (stream_delay_take(delay, &packet, now))
            assert_int_equal(packet.bytes[0], taken++);
    assert_int_equal(taken, PACKETS);
    stream_delay_destroy(delay);
}

TEST(a_packet_takes_half_the_lag)
{
    StreamDelay *delay = stream_delay_create((NetworkConditions){.lag_ms = 100}, 1);
    assert_true(stream_delay_add(delay, CHANNEL_CONTROL, (uint8_t[]){7}, 1, 0));
    DelayedPacket packet;
    Micros now = 0;
    while (!stream_delay_take(delay, &packet, now))
        now += MILLISECOND;
    assert_int_equal(now, 50 * MILLISECOND);
    assert_int_equal(packet.channel, CHANNEL_CONTROL);
    stream_delay_destroy(delay);
}

TEST(the_share_that_is_lost_comes_at_least_a_round_trip_late)
{
    StreamDelay *delay = stream_delay_create((NetworkConditions){100, 0, 10 * LOSS_PER_PERCENT}, 1);
    int late = 0;
    for (int i = 0; i < 10000; i++) {
        Micros extra = stream_delay_draw(delay) - 50 * MILLISECOND;
        assert_true(extra == 0 || extra >= 100 * MILLISECOND + STREAM_DELAY_LOSS_NOTICED);
        late += extra > 0;
    }
    assert_in_range(late, 900, 1100);
    stream_delay_destroy(delay);
}

TEST(what_it_holds_is_bounded)
{
    StreamDelay *delay = stream_delay_create((NetworkConditions){.lag_ms = 1}, 1);
    for (int i = 0; i <= STREAM_DELAY_MAX_PACKETS; i++)
        assert_int_equal(stream_delay_add(delay, CHANNEL_STATE, (uint8_t[]){0}, 1, 0),
                         i < STREAM_DELAY_MAX_PACKETS);
    stream_delay_destroy(delay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_packet_comes_once_and_in_order_however_bad_the_network),
        cmocka_unit_test(a_packet_takes_half_the_lag),
        cmocka_unit_test(the_share_that_is_lost_comes_at_least_a_round_trip_late),
        cmocka_unit_test(what_it_holds_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
