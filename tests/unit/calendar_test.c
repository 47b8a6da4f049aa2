/* Dates and durations, as people write them. */
#include "common/base/base.h"
#include "common/base/calendar.h"
#include "tests/support/test.h"

TEST(a_duration_is_read_in_any_usual_spelling)
{
    const char *const spellings[] = {"90m",   "1h30m",   "1H 30M", "1 hour 30 minutes",
                                     "5400s", " 90 mins"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        int64_t seconds;
        assert_string_equal(duration_parse(spellings[i], &seconds), "");
        assert_int_equal(seconds, 5400);
    }
}

TEST(a_duration_needs_a_unit_that_can_mean_only_one_thing)
{
    const char *const wrong[] = {"",         "10",  "h",  "-5m",        "1.5h",
                                 "3 months", "5ms", "1M", "9999999999d"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_null(duration_parse(wrong[i], &(int64_t){0}));
}

TEST(a_duration_is_written_in_its_two_largest_units)
{
    assert_string_equal(duration_format(1).text, "1 second");
    assert_string_equal(duration_format(3659).text, "1 hour");
    assert_string_equal(duration_format(14 * DAY_SECONDS + 7260).text, "14 days 2 hours");
}

TEST(a_day_that_the_month_lacks_is_refused)
{
    uint32_t day;
    assert_true(day_parse("2028-02-29", &day));
    assert_string_equal(day_format(day).text, "2028-02-29");
    assert_false(day_parse("2027-02-29", &day));
    assert_false(day_parse("2027-02-01x", &day));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_duration_is_read_in_any_usual_spelling),
        cmocka_unit_test(a_duration_needs_a_unit_that_can_mean_only_one_thing),
        cmocka_unit_test(a_duration_is_written_in_its_two_largest_units),
        cmocka_unit_test(a_day_that_the_month_lacks_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
