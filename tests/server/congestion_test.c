/* Congestion control backs off on a full link, and leaves any other link alone. */
#include "protocol/secure.h"
#include "server/core/replication/congestion.h"
#include "tests/support/test.h"

typedef struct Link {
    Congestion congestion;
    Tick now;
    uint8_t sequence, arrived;
    int bytes_per_second, credit; /* 0 for no limit */
} Link;

/* Acknowledgements come with a delay that moves steadily from one value to another. */
static void run(Link *link, int seconds, int32_t from_ticks, int32_t to_ticks)
{
    int32_t count = seconds * TICK_HZ / TICKS_PER_SNAPSHOT;
    for (int32_t i = 0; i < count; i++) {
        link->now += TICKS_PER_SNAPSHOT;
        congestion_note_delay(&link->congestion, from_ticks + (to_ticks - from_ticks) * i / count,
                              link->now);
    }
}

enum { SNAPSHOT_BYTES = 50, DATAGRAM_BYTES = SNAPSHOT_BYTES + SEAL_BYTES + IP_UDP_HEADER_BYTES };

/* Sends at the level's rate. Of every `period` snapshots, the first `lost` never arrive, and nor
 * does any that is over the link's limit. Gives the snapshots sent each second. */
static double play(Link *link, int seconds, int lost, int period)
{
    int sent = 0;
    for (int i = 0; i < seconds * 30; i++) {
        link->now += TICKS_PER_SNAPSHOT;
        link->credit = MIN(link->credit + link->bytes_per_second / 30, 2 * DATAGRAM_BYTES);
        if ((uint32_t)i % congestion_every(link->congestion.level) != 0)
            continue;
        congestion_note_sent(&link->congestion, SNAPSHOT_BYTES);
        link->sequence++;
        if (sent++ % period < lost || (link->bytes_per_second && link->credit < DATAGRAM_BYTES))
            continue;
        link->credit = MAX(link->credit - DATAGRAM_BYTES, 0);
        congestion_note_delay(&link->congestion, 3, link->now);
        congestion_note_delivery(&link->congestion,
                                 (Delivery){link->now, link->sequence, ++link->arrived}, link->now);
    }
    return (double)sent / seconds;
}

TEST(the_levels_go_from_every_snapshot_down_to_two_a_second)
{
    assert_int_equal(congestion_every(0), 1);
    assert_int_equal(congestion_budget_bytes(0), MESSAGE_MAX_BYTES);
    assert_int_equal(congestion_every(CONGESTION_SLOWEST), 15);
    for (int level = 1; level <= CONGESTION_SLOWEST; level++) {
        assert_true(congestion_every(level) > congestion_every(level - 1));
        assert_true(congestion_budget_bytes(level) < congestion_budget_bytes(level - 1));
    }
}

TEST(a_long_steady_path_keeps_the_full_rate)
{
    Link link = {.now = UINT32_MAX - TICK_HZ};
    run(&link, 60, 36, 36);
    assert_int_equal(link.congestion.level, 0);
}

TEST(a_path_that_gets_150_ms_longer_keeps_the_full_rate)
{
    Link link = {0};
    run(&link, 5, 3, 3);
    for (int second = 0; second < 10; second++) {
        run(&link, 1, 12, 12);
        assert_int_equal(link.congestion.level, 0);
    }
}

TEST(a_growing_queue_slows_snapshots_only_once_it_is_over_200_ms)
{
    Link link = {0};
    run(&link, 2, 3, 3);
    run(&link, 2, 3, 3 + 12);
    assert_int_equal(link.congestion.level, 0);
    run(&link, 1, 3 + 14, 3 + 22);
    run(&link, 5, 3 + 22, 200);
    assert_int_equal(link.congestion.level, CONGESTION_SLOWEST);
}

TEST(the_rate_comes_back_a_step_at_a_time_when_the_queue_has_drained)
{
    Link link = {0};
    run(&link, 2, 3, 3);
    run(&link, 6, 3, 200);
    int level = link.congestion.level;
    assert_int_equal(level, CONGESTION_SLOWEST);
    for (int second = 0; second < 15; second++) {
        run(&link, 1, 3, 3);
        assert_between(link.congestion.level, level - 1, level);
        level = link.congestion.level;
    }
    assert_int_equal(level, 0);
}

TEST(losing_a_third_whatever_is_sent_slows_down_only_briefly)
{
    Link link = {.now = UINT32_MAX - TICK_HZ};
    assert_between(play(&link, 4, 1, 3), 20, 29);
    assert_near(play(&link, 30, 1, 3), 30, 0);
    play(&link, 3, 2, 3);
    assert_true(link.congestion.level > 0);
}

TEST(losing_a_third_to_a_limit_slows_down_until_it_lifts)
{
    Link link = {.bytes_per_second = 20 * DATAGRAM_BYTES};
    play(&link, 10, 0, 1);
    assert_between(play(&link, 60, 0, 1), 15, 17);
    link.bytes_per_second = 0;
    play(&link, 17, 0, 1);
    assert_int_equal(link.congestion.level, 0);
}

TEST(a_limit_is_found_on_a_link_that_is_known_to_be_lossy)
{
    Link link = {0};
    play(&link, 10, 1, 4);
    link.bytes_per_second = 8 * DATAGRAM_BYTES;
    play(&link, 10, 1, 4);
    assert_between(play(&link, 60, 1, 4), 6, 15);
}

TEST(neither_a_burst_nor_an_outage_is_taken_for_a_full_link)
{
    assert_near(play(&(Link){0}, 30, 12, 50), 30, 0);
    assert_near(play(&(Link){0}, 30, 60, 70), 30, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_levels_go_from_every_snapshot_down_to_two_a_second),
        cmocka_unit_test(a_long_steady_path_keeps_the_full_rate),
        cmocka_unit_test(a_path_that_gets_150_ms_longer_keeps_the_full_rate),
        cmocka_unit_test(a_growing_queue_slows_snapshots_only_once_it_is_over_200_ms),
        cmocka_unit_test(the_rate_comes_back_a_step_at_a_time_when_the_queue_has_drained),
        cmocka_unit_test(losing_a_third_whatever_is_sent_slows_down_only_briefly),
        cmocka_unit_test(losing_a_third_to_a_limit_slows_down_until_it_lifts),
        cmocka_unit_test(a_limit_is_found_on_a_link_that_is_known_to_be_lossy),
        cmocka_unit_test(neither_a_burst_nor_an_outage_is_taken_for_a_full_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
