#include "common/base/histogram.h"
#include "tests/support/test.h"

TEST(an_empty_histogram_gives_zeros)
{
    Histogram histogram = {0};
    assert_int_equal(histogram_percentile(&histogram, 50), 0);
}

TEST(small_values_are_exact)
{
    Histogram histogram = {0};
    for (int value = 100; value >= 1; value--)
        histogram_add(&histogram, value);
    for (int percent = 1; percent <= 100; percent++)
        assert_int_equal(histogram_percentile(&histogram, percent), percent);
    assert_int_equal(histogram_percentile(&histogram, 0), 1);
    assert_int_equal(histogram.sum, 5050);
}

TEST(a_percentile_errs_upward_by_under_one_percent_at_every_size)
{
    const int64_t day = 24 * 3600 * SECOND;
    for (int64_t value = 1; value < day / 2; value += value / 97 + 1) {
        Histogram histogram = {0};
        histogram_add(&histogram, value);
        histogram_add(&histogram, day);
        assert_between(histogram_percentile(&histogram, 50), value, (double)value * 1.01);
    }
}

TEST(one_stall_in_a_thousand_shows_only_above_its_percentile)
{
    Histogram histogram = {0};
    for (int i = 0; i < 999; i++)
        histogram_add(&histogram, 20 * MILLISECOND);
    histogram_add(&histogram, 2 * SECOND);
    assert_between(histogram_percentile(&histogram, 99), 20000, 20200);
    assert_int_equal(histogram_percentile(&histogram, 99.95), 2 * SECOND);
    assert_int_equal(histogram.max, 2 * SECOND);
}

TEST(values_beyond_either_end_are_still_counted)
{
    const int64_t huge = INT64_C(1) << 60;
    Histogram histogram = {0};
    histogram_add(&histogram, -5);
    histogram_add(&histogram, huge);
    assert_int_equal(histogram.count, 2);
    assert_int_equal(histogram_percentile(&histogram, 50), 0);
    assert_int_equal(histogram_percentile(&histogram, 100), huge);
}

TEST(merging_equals_adding_every_sample)
{
    Histogram halves[2] = {0}, all = {0};
    for (int64_t value = 0, i = 0; value < INT64_C(1) << 40; value += value / 3 + 1, i++) {
        histogram_add(&halves[i % 2], value);
        histogram_add(&all, value);
    }
    Histogram merged = {0};
    histogram_merge(&merged, &halves[0]);
    histogram_merge(&merged, &(Histogram){0});
    histogram_merge(&merged, &halves[1]);
    assert_memory_equal(&merged, &all, sizeof all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_histogram_gives_zeros),
        cmocka_unit_test(small_values_are_exact),
        cmocka_unit_test(a_percentile_errs_upward_by_under_one_percent_at_every_size),
        cmocka_unit_test(one_stall_in_a_thousand_shows_only_above_its_percentile),
        cmocka_unit_test(values_beyond_either_end_are_still_counted),
        cmocka_unit_test(merging_equals_adding_every_sample),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
