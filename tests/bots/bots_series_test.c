#include "client/bots/results/series.h"
#include "tests/support/test.h"

#include <stdlib.h>

TEST(a_long_run_keeps_its_totals_and_its_worst_moment_in_few_even_points)
{
    enum { SECONDS = 24 * 3600, WORST_SECOND = 777 };
    Series *series = allocate(1, sizeof *series);
    for (int second = 1; second <= SECONDS; second++) {
        SeriesPoint added = {.at = second * SECOND, .digest.counts.sums[SUM_SNAPSHOTS] = 30};
        added.digest.times[TIME_LATENCY].p99 = second == WORST_SECOND ? SECOND : MILLISECOND;
        series_add(series, &added);
    }

    assert_between(series->count, SERIES_MOST_POINTS / 2.0, SERIES_MOST_POINTS);
    assert_int_equal(series->points[series->count - 1].at, SECONDS * SECOND);
    Micros step = series->points[0].at;
    uint64_t snapshots = 0;
    for (uint32_t i = 0; i < series->count; i++) {
        const SeriesPoint *point = &series->points[i];
        snapshots += point->digest.counts.sums[SUM_SNAPSHOTS];
        assert_int_equal(point->at, MIN((i + 1) * step, SECONDS * SECOND));
        bool has_worst = i == WORST_SECOND * SECOND / step;
        assert_int_equal(point->digest.times[TIME_LATENCY].p99, has_worst ? SECOND : MILLISECOND);
    }
    assert_int_equal(snapshots, 30 * SECONDS);
    free(series);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_run_keeps_its_totals_and_its_worst_moment_in_few_even_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
