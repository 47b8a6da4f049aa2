#include "common/base/rng.h"
#include "tests/support/test.h"

enum { DRAWS = 70000 };

TEST(seed_zero_gives_the_known_splitmix64_numbers)
{
    Rng rng = {0};
    assert_int_equal(rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(rng_next(&rng), UINT64_C(0x6e789e6aa1b965f4));
    assert_int_equal(rng_next(&rng), UINT64_C(0x06c45d188009454f));
}

TEST(a_range_is_covered_evenly_with_both_ends)
{
    Rng rng = {1};
    int counts[7] = {0};
    for (int i = 0; i < DRAWS; i++) {
        int32_t value = rng_between(&rng, -3, 3);
        assert_between(value, -3, 3);
        counts[value + 3]++;
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_near(counts[i], DRAWS / 7.0, 400);
}

TEST(the_narrowest_and_widest_ranges_work)
{
    Rng rng = {2};
    int negative = 0;
    for (int i = 0; i < DRAWS; i++) {
        assert_int_equal(rng_between(&rng, INT32_MAX, INT32_MAX), INT32_MAX);
        negative += rng_between(&rng, INT32_MIN, INT32_MAX) < 0;
    }
    assert_near(negative, DRAWS / 2.0, 600);
}

TEST(a_percentage_comes_up_that_often)
{
    Rng rng = {3};
    int hits = 0;
    for (int i = 0; i < DRAWS; i++) {
        assert_false(rng_percent(&rng, 0));
        assert_true(rng_percent(&rng, 100));
        hits += rng_percent(&rng, 30);
    }
    assert_near(hits, DRAWS * 0.3, 500);
}

TEST(fractions_fill_zero_up_to_one)
{
    Rng rng = {4};
    double sum = 0;
    for (int i = 0; i < DRAWS; i++) {
        double fraction = rng_fraction(&rng);
        assert_true(fraction >= 0 && fraction < 1);
        sum += fraction;
    }
    assert_near(sum / DRAWS, 0.5, 0.005);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seed_zero_gives_the_known_splitmix64_numbers),
        cmocka_unit_test(a_range_is_covered_evenly_with_both_ends),
        cmocka_unit_test(the_narrowest_and_widest_ranges_work),
        cmocka_unit_test(a_percentage_comes_up_that_often),
        cmocka_unit_test(fractions_fill_zero_up_to_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
