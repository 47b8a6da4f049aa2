/* The configuration file, as people and their editors save it. */
#include "common/options/options.h"
#include "tests/support/capture.h"
#include "tests/support/sample_options.h"

#include <stdlib.h>
#include <uchar.h>

static SampleProgram program;
static Capture warnings;

/* Reads a file of these bytes, with one flag and one variable beside it. */
static bool read_all(const void *bytes, size_t size, char *flag, char *variable)
{
    char config[] = "ARCFIRE_CONFIG=/tmp/arcfire-XXXXXX.ini";
    char *path = strchr(config, '/');
    int file = mkstemps(path, (int)strlen(".ini"));
    assert_int_equal(write(file, bytes, size), size);
    close(file);
    capture_begin(&warnings, stderr);
    bool read = sample_read(&program, WORDS("sample", flag), WORDS(config, variable));
    capture_end(&warnings);
    unlink(path);
    return read;
}

static bool read_file(const char *text)
{
    return read_all(text, strlen(text), NULL, NULL);
}

static const char *printed(void)
{
    static char text[4096];
    FILE *out = fmemopen(text, sizeof text, "w");
    options_print_ini(&program.options, out);
    fclose(out);
    return text;
}

TEST(flags_beat_variables_which_beat_the_file_which_beats_a_preset)
{
    const char *text = "port = 3\nhttp_port = 3\nroom_size = 3\n";
    assert_true(read_all(text, strlen(text), "--port=1", "ARCFIRE_HTTP_PORT=2"));
    options_preset(&program.options, "room_size", "4");
    assert_int_equal(program.values.port, 1);
    assert_int_equal(program.values.http_port, 2);
    assert_int_equal(program.values.room_size, 3);
    assert_int_equal(options_source(&program.options, "room_size"), SOURCE_FILE);
}

TEST(every_way_of_saving_a_file_means_the_same)
{
    const char *const files[] = {
        "room_size = 4\nname = Zoë's den\nfriendly_fire = on\n",
        "\ufeffroom_size = 4\r\nname = Zoë's den\r\nfriendly_fire = on\r\n",
        "room_size=4\rname=Zoë's den\rfriendly_fire=1",
        "Room-Size = 4\nNAME = Zoë's den\nFriendly Fire = Yes\n",
        "room_size = \"4\"\nname = \"Zoë's den\"\nfriendly_fire = 'true'\n",
        "room_size: 4\nname: 'Zoë''s den' # ours\nfriendly_fire: on\n",
        "room_size = 4\n  name = Zoë's den \t\n\tfriendly_fire\t=\ton\n",
        "room_size\u00a0=\u00a04\nname = Zoë's den\nfriendly_fire = on\n",
        "version = 1\n[Server] ; ours\nroom_size = 4\nname = Zoë's den\n\n[x]\nfriendly_fire = on",
        "# caf\xe9\n; port = 1\nroom_size = 4;few\nname = Zoë's den ; ours\nfriendly_fire = on # a",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (!read_file(files[i]))
            fail_msg("file %zu: %s", i, program.problem.text);
        assert_int_equal(program.values.room_size, 4);
        assert_string_equal(program.values.name, "Zoë's den");
        assert_int_equal(program.values.friendly_fire, 1);
        assert_int_equal(program.values.port, 7777);
        assert_string_equal(warnings.text, "");
    }
}

TEST(utf16_is_read_in_either_byte_order_with_or_without_its_mark)
{
    static const char16_t text[] = u"\ufeffname = é\U0001f525\r\nport = 9\r\n";
    for (size_t form = 0; form < 4; form++) {
        size_t big_endian = form % 2, size = 0;
        uint8_t bytes[sizeof text];
        for (const char16_t *unit = text + form / 2; *unit; unit++, size += 2) {
            bytes[size + big_endian] = (uint8_t)*unit;
            bytes[size + 1 - big_endian] = (uint8_t)(*unit >> 8);
        }
        assert_true(read_all(bytes, size, NULL, NULL));
        assert_string_equal(program.values.name, "é\U0001f525");
        assert_int_equal(program.values.port, 9);
    }
}

TEST(utf16_that_is_cut_short_or_has_half_a_surrogate_pair_is_refused)
{
    static const char cut[] = "\xff\xfe#\0a", half_pair[] = "\xff\xfe#\0\x3d\xd8\n\0";
    assert_false(read_all(cut, sizeof cut - 1, NULL, NULL));
    assert_mentions(program.problem.text, "is not UTF-8 or UTF-16 text; save it as UTF-8");
    assert_false(read_all(half_pair, sizeof half_pair - 1, NULL, NULL));
    assert_mentions(program.problem.text, "is not UTF-8 or UTF-16 text; save it as UTF-8");
}

TEST(a_password_keeps_every_character)
{
    const char *const cases[][2] = {
        {"password = a#b;c", "a#b;c"},
        {"password = #abc", "#abc"},
        {"password=;abc;", ";abc;"},
        {"password = a=b:c\\n\"", "a=b:c\\n\""},
        {"password = \" a ; b \" ; c", " a ; b "},
        {"password = we are #1", "we are #1"},
        {"password =", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(read_file(cases[i][0]));
        assert_string_equal(program.values.password, cases[i][1]);
        assert_string_equal(warnings.text, "");
    }
}

TEST(a_password_that_could_be_read_two_ways_draws_a_warning)
{
    assert_true(read_file("password = open ;sesame"));
    assert_string_equal(program.values.password, "open ;sesame");
    assert_mentions(warnings.text, ".ini:1: the # or ; is read as part of password");
    assert_true(read_file("password = open ; sesame"));
    assert_string_equal(program.values.password, "open");
    assert_mentions(warnings.text, ".ini:1: password ends before the # or ;");
    assert_null(strstr(warnings.text, "sesame"));
}

TEST(a_line_of_any_length_is_read_whole)
{
    for (int length = 150; length < 500; length++) {
        char text[2048];
        snprintf(text, sizeof text, "#%*s\nname = %0*d\nroom_size = 4", length, "port=1", length,
                 0);
        assert_true(read_file(text));
        assert_int_equal(strlen(program.values.name), length);
        assert_int_equal(program.values.port, 7777);
        assert_int_equal(program.values.room_size, 4);
    }
}

TEST(a_section_completes_a_key_when_the_two_make_a_name)
{
    assert_true(read_file("[HTTP]\nport = 1\n[server]\nport = 2\n"));
    assert_int_equal(program.values.http_port, 1);
    assert_int_equal(program.values.port, 2);
}

TEST(a_fault_names_the_file_the_line_and_the_remedy)
{
    const char *const cases[][2] = {
        {"\r\n\r\nroom_sise = 4", ".ini:3: unknown key \"room_sise\"; did you mean room_size?"},
        {"port = 0", ".ini:1: port cannot be \"0\": it must be a whole number from 1 to 65535"},
        {"port =", ".ini:1: port cannot be \"\""},
        {"port = 1\nPort = 2", ".ini:2: port is already set on line 1"},
        {"port 1\nnonsense = 1", ".ini:1: cannot read this line; write key = value"},
        {"name = a\n  b", ".ini:2: cannot read this line"},
        {"[server\nport = 1", ".ini:1: cannot read this line"},
        {"[server] port = 1", ".ini:1: text follows the [section]"},
        {"password = \"sesame", ".ini:1: password has no closing quote"},
        {"password = \"open\"sesame", ".ini:1: password goes on after its closing quote"},
        {"password = \u201csesame\u201d", ".ini:1: password starts with a curly quote"},
        {"name = caf\xe9", ".ini:1: name must be plain UTF-8 text"},
        {"check = on", ".ini:1: check cannot be set in the file; use the flag --check"},
        {"config = other.ini", ".ini:1: config cannot be set in the file"},
        {"version = 2\nnovelty = 1", ".ini:1: the file's format is version 2"},
        {"version = 0.1.0", ".ini:1: version is the number of the file's format"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(read_file(cases[i][0]));
        assert_mentions(program.problem.text, cases[i][1]);
        assert_null(strstr(program.problem.text, "sesame"));
    }
}

TEST(a_file_that_is_missing_or_not_text_is_refused)
{
    assert_false(sample_read(&program, WORDS("sample", "--config=/nonexistent/a.ini"), NULL));
    assert_mentions(program.problem.text, "cannot read /nonexistent/a.ini: No such file");
    assert_false(sample_read(&program, WORDS("sample", "--config=/"), NULL));
    assert_mentions(program.problem.text, "Is a directory");
    assert_false(sample_read(&program, WORDS("sample", "--config=/dev/zero"), NULL));
    assert_mentions(program.problem.text, "is larger than");
    static const char binary[] = "port = 1\n\0port = 2";
    assert_false(read_all(binary, sizeof binary, NULL, NULL));
    assert_mentions(program.problem.text, "save it as UTF-8");
}

TEST(printed_settings_hide_secrets_and_read_back_the_same)
{
    assert_true(sample_read(&program,
                            WORDS("sample", "--name= \"a\" ; 'b' ", "--password=sesame", "--seed=9",
                                  "--speed=0.7", "--layers=walls,enemies", "--check"),
                            WORDS("ARCFIRE_PORT=1")));
    Sample before = program.values;
    const char *text = printed();
    assert_mentions(text, "\nport = 1  # from a variable\n");
    assert_mentions(text, "\npassword = (hidden)");
    assert_null(strstr(text, "sesame"));

    assert_false(read_file(text));
    assert_mentions(program.problem.text, "password is (hidden)");
    assert_true(read_all(text, strlen(text), NULL, "ARCFIRE_PASSWORD=plum"));
    assert_string_equal(program.values.name, before.name);
    assert_string_equal(program.values.password, "plum");
    assert_int_equal(options_source(&program.options, "room_size"), SOURCE_INITIAL);
    assert_int_equal(program.values.seed, before.seed);
    assert_int_equal(program.values.speed, before.speed);
    assert_int_equal(program.values.layers, before.layers);
    assert_int_equal(program.values.port, before.port);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_beat_variables_which_beat_the_file_which_beats_a_preset),
        cmocka_unit_test(every_way_of_saving_a_file_means_the_same),
        cmocka_unit_test(utf16_is_read_in_either_byte_order_with_or_without_its_mark),
        cmocka_unit_test(utf16_that_is_cut_short_or_has_half_a_surrogate_pair_is_refused),
        cmocka_unit_test(a_password_keeps_every_character),
        cmocka_unit_test(a_password_that_could_be_read_two_ways_draws_a_warning),
        cmocka_unit_test(a_line_of_any_length_is_read_whole),
        cmocka_unit_test(a_section_completes_a_key_when_the_two_make_a_name),
        cmocka_unit_test(a_fault_names_the_file_the_line_and_the_remedy),
        cmocka_unit_test(a_file_that_is_missing_or_not_text_is_refused),
        cmocka_unit_test(printed_settings_hide_secrets_and_read_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
