/* Text that could pass for other text: names in a room, and quotes in the log. */
#include "common/base/text.h"
#include "server/core/names/confusables.h"
#include "server/core/names/look_alike.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

typedef struct Sample {
    char text[32];
} Sample;

static Sample between(const char *before, int32_t character, const char *after)
{
    utf8proc_uint8_t bytes[5] = {0};
    utf8proc_encode_char(character, bytes);
    Sample sample;
    snprintf(sample.text, sizeof sample.text, "%s%s%s", before, (const char *)bytes, after);
    return sample;
}

static bool alike(const char *a, const char *b)
{
    return name_shapes_alike(name_shape(a), name_shape(b));
}

static void assert_makes_no_difference(int32_t character)
{
    Sample name = between("Ada", character, "Byron");
    if (!text_fault(name.text) && !(alike(name.text, "Ada Byron") && alike(name.text, "AdaByron")))
        fail_msg("U+%04X makes another name", (unsigned)character);
}

TEST(a_blank_or_format_character_makes_no_new_name)
{
    static const int32_t blanks[] = {0x115f, 0x1160,  0x2800,  0x3164,  0xffa0,
                                     0xfffc, 0x13441, 0x13442, 0x16fe4, 0x1d159};
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        assert_makes_no_difference(blanks[i]);
    for (int32_t character = 1; character <= 0x10ffff; character++)
        if (utf8proc_category(character) == UTF8PROC_CATEGORY_CF ||
            utf8proc_category(character) == UTF8PROC_CATEGORY_ZS)
            assert_makes_no_difference(character);
}

TEST(a_mark_that_falls_on_one_like_it_makes_no_new_name)
{
    static const char *const pairs[][2] = {
        {"Mia", "Mi\u0307a"},      {"Raj", "Raj\u0307"},           {"Mia", "M\u0131\u0307a"},
        {"Raj", "Ra\u0237\u0307"}, {"Mia", "M\u0456\u0307a"},      {"Mia", "Mi\ufff9\u0307\u0307a"},
        {"Mia", "Mi\u0358a"},      {"M\u1ecba", "M\u1ecb\u0307a"}, {"Zo\u00eb", "Zo\u00eb\u0308"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (!alike(pairs[i][0], pairs[i][1]))
            fail_msg("%s passes beside %s", pairs[i][1], pairs[i][0]);
}

TEST(marks_that_show_still_tell_names_apart)
{
    assert_false(alike("Zaneta", "\u017baneta"));
    assert_false(alike("Mia", "M\u00eda"));
    assert_false(alike("Ana", "Anna"));
}

static void assert_escaped(const char *before, int32_t character)
{
    QuotedText quoted = text_quote(between(before, character, "").text);
    if (!strstr(quoted.text, between("\\", character, "\"").text))
        fail_msg("U+%04X is bare in %s", (unsigned)character, quoted.text);
}

TEST(the_log_escapes_whatever_looks_like_a_quote_or_a_backslash)
{
    static const int32_t beyond_the_table[] = {0x02f5, 0x030b, 0x1425, 0x201e,
                                               0x275d, 0x2e42, 0x301f, 0x1f677};
    for (size_t i = 0; i < COUNT_OF(beyond_the_table); i++)
        assert_escaped("a", beyond_the_table[i]);
    for (size_t i = 0; i < confusable_count; i++) {
        const char *prototype = confusable_prototypes + confusables[i].prototype;
        if (strstr(prototype, "''") || strchr(prototype, '\\')) {
            assert_escaped("a", confusables[i].character);
        } else if (strcmp(prototype, "'") == 0) {
            assert_escaped("'", confusables[i].character);
            assert_escaped("\u2019\u200b", confusables[i].character);
        }
    }
    assert_string_equal(text_quote("O'Neil d\u2019Arc").text, "\"O'Neil d\u2019Arc\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blank_or_format_character_makes_no_new_name),
        cmocka_unit_test(a_mark_that_falls_on_one_like_it_makes_no_new_name),
        cmocka_unit_test(marks_that_show_still_tell_names_apart),
        cmocka_unit_test(the_log_escapes_whatever_looks_like_a_quote_or_a_backslash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
