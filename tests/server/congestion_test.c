/* Congestion control backs off on a full link, and leaves any other link alone. */
#include "protocol/secure.h"
#include "server/core/replication/congestion.h"
#include "tests/support/test.h"

typedef struct Link {
    Congestion congestion;
    Tick now;
    uint8_t sequence, arrived;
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

/* Of every `period` snapshots, the first `lost` never arrive. */
static void lose(Link *link, int snapshots, int lost, int period)
{
    for (int i = 0; i < snapshots; i++) {
        link->sequence++;
        if (i % period >= lost)
            congestion_note_delivery(&link->congestion, link->sequence, ++link->arrived);
    }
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

TEST(losing_a_third_changes_nothing_and_losing_two_thirds_slows_down)
{
    Link link = {0};
    lose(&link, 900, 1, 3);
    assert_int_equal(link.congestion.level, 0);
    lose(&link, 90, 2, 3);
    assert_true(link.congestion.level > 0);
}

TEST(an_outage_is_not_taken_for_loss)
{
    Link link = {0};
    lose(&link, 700, 60, 70);
    assert_int_equal(link.congestion.level, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_levels_go_from_every_snapshot_down_to_two_a_second),
        cmocka_unit_test(a_long_steady_path_keeps_the_full_rate),
        cmocka_unit_test(a_path_that_gets_150_ms_longer_keeps_the_full_rate),
        cmocka_unit_test(a_growing_queue_slows_snapshots_only_once_it_is_over_200_ms),
        cmocka_unit_test(the_rate_comes_back_a_step_at_a_time_when_the_queue_has_drained),
        cmocka_unit_test(losing_a_third_changes_nothing_and_losing_two_thirds_slows_down),
        cmocka_unit_test(an_outage_is_not_taken_for_loss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
