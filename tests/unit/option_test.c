#include "common/base/option.h"
#include "tests/support/capture.h"
#include "tests/support/sample_options.h"

static Sample values;
static Problem problem;

static const Option *option(const char *name)
{
    return option_table_find(sample_table, COUNT_OF(sample_table), name);
}

static bool parse(const char *name, const char *text)
{
    return option_parse(option(name), &values, text, &problem);
}

static int32_t parsed(const char *name, const char *text)
{
    assert_true(parse(name, text));
    return option_load(option(name), &values);
}

static const char *formatted(const char *name)
{
    static char text[64];
    option_format(option(name), &values, text, sizeof text);
    return text;
}

TEST(a_reset_gives_initial_values_and_zeros)
{
    memset(&values, 0x55, sizeof values);
    option_table_reset(sample_table, COUNT_OF(sample_table), &values);
    assert_int_equal(values.port, 7777);
    assert_string_equal(values.name, "Arcfire");
    assert_string_equal(values.password, "");
    assert_int_equal(values.seed, 0);
    assert_int_equal(values.check, 0);
}

TEST(only_the_exact_name_is_found)
{
    assert_string_equal(option("port")->name, "port");
    assert_null(option("por"));
    assert_null(option("Port"));
}

TEST(a_switch_takes_the_usual_words_in_any_case)
{
    const char *const pairs[][2] = {{"off", "ON"}, {"No", "yes"}, {"false", "True"}, {"0", "1"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_int_equal(parsed("check", pairs[i][0]), 0);
        assert_int_equal(parsed("check", pairs[i][1]), 1);
    }
    assert_false(parse("check", "2"));
    assert_string_equal(formatted("check"), "on");
}

TEST(a_bad_number_names_the_range_and_changes_nothing)
{
    assert_int_equal(parsed("port", "65535"), 65535);
    assert_int_equal(parsed("port", "010"), 10);
    const char *const texts[] = {"",     "0",   "65536", "-1", "4.5", "1.000", "7x",
                                 "0x10", "1e3", "nan",   "-",  "1-2", "1 2",   "4294967297"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_false(parse("port", texts[i]));
        assert_string_equal(problem.text, "must be a whole number from 1 to 65535");
        assert_int_equal(values.port, 10);
    }
}

TEST(a_scaled_number_is_rounded_and_printed_as_it_was_written)
{
    assert_int_equal(parsed("speed", "0.7"), 717);
    assert_string_equal(formatted("speed"), "0.7");
    assert_int_equal(parsed("speed", "12.000"), 12 * 1024);
    assert_string_equal(formatted("speed"), "12");
    assert_false(parse("speed", "0,7"));
}

TEST(every_value_that_can_be_stored_survives_being_printed_and_parsed)
{
    const char *const names[] = {"speed", "room_size", "mode", "layers", "check"};
    const int counts[] = {50 * 1024 - 102 + 1, 1000, 2, 8, 2};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int count = 0;
        for (int32_t value = -10; value < 60000; value++) {
            if (option_store(option(names[i]), &values, value)) {
                assert_int_equal(parsed(names[i], formatted(names[i])), value);
                count++;
            }
        }
        assert_int_equal(count, counts[i]);
    }
}

TEST(a_wrong_choice_lists_the_right_ones)
{
    assert_int_equal(parsed("mode", "Versus"), 1);
    assert_false(parse("mode", "co"));
    assert_string_equal(problem.text, "must be one of: coop, versus");
}

TEST(a_set_is_a_list_or_none)
{
    assert_int_equal(parsed("layers", "enemies, Walls"), 5);
    assert_string_equal(formatted("layers"), "walls,enemies");
    assert_false(parse("layers", "players,doors"));
    assert_mentions(problem.text, "walls, players, enemies");
    assert_false(parse("layers", ""));
    assert_int_equal(values.layers, 5);
    assert_int_equal(parsed("layers", "none"), 0);
}

TEST(a_seed_has_all_64_bits_and_never_wraps)
{
    assert_true(parse("seed", "18446744073709551615"));
    assert_false(parse("seed", "18446744073709551616"));
    assert_false(parse("seed", "-2"));
    assert_false(parse("seed", ""));
    assert_string_equal(formatted("seed"), "18446744073709551615");
}

TEST(text_is_refused_rather_than_cut_or_cleaned)
{
    assert_true(parse("password", "1234567890123456789012345678901"));
    assert_false(parse("password", "12345678901234567890123456789012"));
    assert_string_equal(problem.text, "must be at most 31 bytes long");
    assert_false(parse("password", "sesame\n"));
    assert_mentions(problem.text, "line break");
    assert_string_equal(values.password, "1234567890123456789012345678901");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reset_gives_initial_values_and_zeros),
        cmocka_unit_test(only_the_exact_name_is_found),
        cmocka_unit_test(a_switch_takes_the_usual_words_in_any_case),
        cmocka_unit_test(a_bad_number_names_the_range_and_changes_nothing),
        cmocka_unit_test(a_scaled_number_is_rounded_and_printed_as_it_was_written),
        cmocka_unit_test(every_value_that_can_be_stored_survives_being_printed_and_parsed),
        cmocka_unit_test(a_wrong_choice_lists_the_right_ones),
        cmocka_unit_test(a_set_is_a_list_or_none),
        cmocka_unit_test(a_seed_has_all_64_bits_and_never_wraps),
        cmocka_unit_test(text_is_refused_rather_than_cut_or_cleaned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
