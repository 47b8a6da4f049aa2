#include "common/base/text.h"
#include "tests/support/test.h"

#include <stdio.h>

#define REPLACED "\ufffd"

/* `character`, which takes three bytes in UTF-8, between two letters. Compilers rightly warn of
 * direction overrides in a literal. */
static const char *fault_of_character(unsigned character)
{
    char text[8];
    snprintf(text, sizeof text, "a%c%c%cb", 0xe0 | character >> 12, 0x80 | (character >> 6 & 0x3f),
             0x80 | (character & 0x3f));
    return text_fault(text);
}

TEST(every_script_and_emoji_with_their_joiners_are_clean)
{
    const char *const texts[] = {"Ada L.",
                                 "Zoë",
                                 "玩家",
                                 "\u0645\u06cc\u200c\u0631\u0648\u0645",
                                 "\U0001f469\u200d\U0001f680",
                                 "\u2764\ufe0f"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_null(text_name_fault(texts[i]));
    assert_null(text_fault(""));
}

TEST(broken_overlong_and_surrogate_bytes_are_not_utf8)
{
    const char *const texts[] = {"\xff",     "a\x80",        "\xe2\x82",
                                 "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_string_equal(text_fault(texts[i]), "is not valid UTF-8");
}

TEST(controls_and_line_breaks_are_not_clean)
{
    const char *const controls[] = {"a\tb", "\x1b[2J", "\x7f", "\xc2\x85", "\xc2\x9b"};
    for (size_t i = 0; i < COUNT_OF(controls); i++)
        assert_string_equal(text_fault(controls[i]), "contains a control character");
    const char *const breaks[] = {"a\n", "a\r", "a\u2028", "a\u2029"};
    for (size_t i = 0; i < COUNT_OF(breaks); i++)
        assert_string_equal(text_fault(breaks[i]), "contains a line break");
}

TEST(characters_that_change_direction_are_not_clean)
{
    const unsigned characters[] = {0x200e, 0x200f, 0x202a, 0x202b, 0x202c, 0x202d,
                                   0x202e, 0x2066, 0x2067, 0x2068, 0x2069};
    for (size_t i = 0; i < COUNT_OF(characters); i++)
        assert_non_null(fault_of_character(characters[i]));
    assert_non_null(text_fault("\xd8\x9c"));
    assert_null(fault_of_character(0x202f));
}

TEST(a_name_must_show_something)
{
    assert_string_equal(text_name_fault(""), "is empty");
    const char *const blanks[] = {"  ", "\u200b", "\u3164", "\u2800", "\u0301", "\u3000\u200d"};
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        assert_string_equal(text_name_fault(blanks[i]), "has no visible character");
}

TEST(a_name_has_no_space_at_either_end_even_behind_an_invisible_character)
{
    const char *const names[] = {" Ada", "Ada ", "Ada\u00a0", "Ada \u200b", "\u200b Ada"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(text_name_fault(names[i]), "starts or ends with a space");
}

TEST(names_match_across_case_forms_and_invisible_characters)
{
    const char *const pairs[][2] = {
        {"Ada", "aDA"},       {"Zoë", "ZOE\u0308"}, {"Straße", "STRASSE"}, {"Ａda", "ada"},
        {"A\u200bda", "Ada"}, {"Ada\u200d", "Ada"}, {"ﬁre", "FIRE"},       {"\U0001d400", "a"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_true(text_names_match(pairs[i][0], pairs[i][1]));
        assert_true(text_names_match(pairs[i][1], pairs[i][0]));
        assert_int_equal(text_name_key(pairs[i][0]), text_name_key(pairs[i][1]));
    }
}

TEST(different_names_do_not_match)
{
    const char *const pairs[][2] = {{"Ada", "Adam"},  {"bot1", "bot2"}, {"Zoë", "Zoe"},
                                    {"玩家", "玩具"}, {"é1", "é2"},     {"[", "{"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_false(text_names_match(pairs[i][0], pairs[i][1]));
        assert_false(text_names_match(pairs[i][1], pairs[i][0]));
        assert_int_not_equal(text_name_key(pairs[i][0]), text_name_key(pairs[i][1]));
    }
}

TEST(a_copy_never_splits_a_character)
{
    const char *const by_size[] = {"", "a", "a", "a", "a€", "a€b", "a€b"};
    for (size_t i = 0; i < COUNT_OF(by_size); i++) {
        char text[8];
        text_copy(text, i + 1, "a€b");
        assert_string_equal(text, by_size[i]);
        text_copy_clean(text, i + 1, "a€b");
        assert_string_equal(text, by_size[i]);
    }
}

TEST(a_list_has_separators_between_its_items_and_ends_on_a_whole_character)
{
    char list[10] = "";
    text_append(list, sizeof list, ", ", "ab");
    text_append(list, sizeof list, ", ", "c");
    assert_string_equal(list, "ab, c");
    text_append(list, sizeof list, ", ", "d\xc3\xa9");
    assert_string_equal(list, "ab, c, d");
}

TEST(a_clean_copy_replaces_each_fault)
{
    char text[32];
    text_copy_clean(text, sizeof text, "a\n\xff\u2028é");
    assert_string_equal(text, "a" REPLACED REPLACED REPLACED "é");
    text_copy_clean(text, 4, "a\n");
    assert_string_equal(text, "a");
}

TEST(trimming_removes_space_from_the_ends_only)
{
    char text[] = "\u3000 \ta \xff b\u00a0\r\n", blank[] = " \t ";
    text_trim(text);
    assert_string_equal(text, "a \xff b");
    text_trim(blank);
    assert_string_equal(blank, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_script_and_emoji_with_their_joiners_are_clean),
        cmocka_unit_test(broken_overlong_and_surrogate_bytes_are_not_utf8),
        cmocka_unit_test(controls_and_line_breaks_are_not_clean),
        cmocka_unit_test(characters_that_change_direction_are_not_clean),
        cmocka_unit_test(a_name_must_show_something),
        cmocka_unit_test(a_name_has_no_space_at_either_end_even_behind_an_invisible_character),
        cmocka_unit_test(names_match_across_case_forms_and_invisible_characters),
        cmocka_unit_test(different_names_do_not_match),
        cmocka_unit_test(a_copy_never_splits_a_character),
        cmocka_unit_test(a_list_has_separators_between_its_items_and_ends_on_a_whole_character),
        cmocka_unit_test(a_clean_copy_replaces_each_fault),
        cmocka_unit_test(trimming_removes_space_from_the_ends_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
