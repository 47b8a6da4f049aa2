#include "client/bots/load/status.h"
#include "tests/support/test.h"

static Counters between(const char *first, const char *second)
{
    json_t *before = json_loads(first, 0, NULL), *status = json_loads(second, 0, NULL);
    assert_true(before && status);
    Counters counts = {0};
    status_count(before, status, &counts);
    json_decref(before);
    json_decref(status);
    return counts;
}

TEST(running_counts_become_what_happened_between_two_polls)
{
    Counters counts = between("{\"uptime_seconds\": 10, \"cpu_seconds\": 1, \"late_ticks\": 4}",
                              "{\"uptime_seconds\": 12, \"cpu_seconds\": 1.5, \"late_ticks\": 7,"
                              " \"tick_ms\": {\"mean\": 2.5, \"max\": 9}}");
    assert_int_equal(counts.sums[SUM_SERVER_SPAN_US], 2 * SECOND);
    assert_int_equal(counts.sums[SUM_SERVER_CPU_US], SECOND / 2);
    assert_int_equal(counts.sums[SUM_LATE_TICKS], 3);
    assert_int_equal(counts.sums[SUM_TICK_US], 2500);
    assert_int_equal(counts.peaks[PEAK_TICK_US], 9000);
}

TEST(a_restarted_server_counts_from_zero)
{
    Counters counts = between("{\"uptime_seconds\": 99, \"late_ticks\": 40}",
                              "{\"uptime_seconds\": 1, \"late_ticks\": 2}");
    assert_int_equal(counts.sums[SUM_LATE_TICKS], 2);
}

TEST(figures_that_make_no_sense_do_no_harm)
{
    Counters counts =
        between("{}", "{\"players\": -4, \"resident_bytes\": 1e300, \"tick_ms\": []}");
    assert_int_equal(counts.peaks[PEAK_PLAYERS], 0);
    assert_int_equal(counts.sums[SUM_TICK_US], 0);
    assert_false(status_is_valid(NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_counts_become_what_happened_between_two_polls),
        cmocka_unit_test(a_restarted_server_counts_from_zero),
        cmocka_unit_test(figures_that_make_no_sense_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
