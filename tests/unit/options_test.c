/* Flags, variables, presets and --help. The file has options_file_test.c. */
#include "common/options/options.h"
#include "tests/support/capture.h"
#include "tests/support/sample_options.h"

static SampleProgram program;
static Capture capture;

#define read_flags(...) sample_read(&program, WORDS("sample", __VA_ARGS__), NULL)
#define read_variables(...) sample_read(&program, WORDS("sample"), WORDS(__VA_ARGS__))

TEST(a_flag_takes_its_value_after_a_space_or_an_equals_sign)
{
    assert_true(read_flags("--room-size", "4", "--password=a=b", "--name", "-x-"));
    assert_int_equal(program.values.room_size, 4);
    assert_string_equal(program.values.password, "a=b");
    assert_string_equal(program.values.name, "-x-");
    assert_int_equal(program.values.port, 7777);
}

TEST(a_bare_switch_turns_on_and_leaves_the_next_word_alone)
{
    assert_true(read_flags("--friendly-fire", "host:1", "--check=off"));
    assert_int_equal(program.values.friendly_fire, 1);
    assert_int_equal(program.values.check, 0);
    assert_int_equal(program.options.argument_count, 1);
    assert_string_equal(program.options.arguments[0], "host:1");
}

TEST(two_dashes_end_the_flags)
{
    assert_true(read_flags("--", "--help"));
    assert_false(program.options.wants_help);
    assert_string_equal(program.options.arguments[0], "--help");
}

TEST(a_repeated_flag_keeps_the_last_value_and_remembers_each)
{
    assert_true(read_flags("--name", "a", "--port", "1", "--name=b"));
    assert_string_equal(program.values.name, "b");
    assert_string_equal(options_flag_text(&program.options, "name", 0), "a");
    assert_string_equal(options_flag_text(&program.options, "name", 1), "b");
    assert_null(options_flag_text(&program.options, "name", 2));
}

TEST(a_bad_command_line_gives_the_cause_and_the_remedy)
{
    const struct {
        char **argv;
        const char *message;
    } cases[] = {
        {WORDS("sample", "--room-sise=4"), "unknown option --room-sise; did you mean --room-size?"},
        {WORDS("sample", "-port", "1"), "unknown option -port; did you mean --port?"},
        {WORDS("sample", "--xyzzy"), "unknown option --xyzzy; sample --help lists the options"},
        {WORDS("sample", "--port"), "--port needs a value, as in --port=N"},
        {WORDS("sample", "--name", "--check"), "--name needs a value, as in --name=TEXT"},
        {WORDS("sample", "--port", "0"),
         "--port cannot be \"0\": it must be a whole number from 1 to 65535"},
        {WORDS("sample", "a", "b"), "unexpected argument \"b\"; sample --help shows the usage"},
        {WORDS("sample", "a", "--check", "no"),
         "unexpected argument \"no\"; to set a switch, write --check=off"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(sample_read(&program, cases[i].argv, NULL));
        assert_string_equal(program.problem.text, cases[i].message);
    }
}

TEST(an_error_is_one_line_whatever_was_typed)
{
    char **const lines[] = {WORDS("sample", "--a\nb"), WORDS("sample", "--port=1\n2"),
                            WORDS("sample", "a", "b\nc")};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_false(sample_read(&program, lines[i], NULL));
        assert_null(strchr(program.problem.text, '\n'));
    }
}

TEST(an_error_never_shows_a_secret)
{
    char **const lines[] = {WORDS("sample", "--pasword=sesame"),
                            WORDS("sample", "host", "--password", "open", "sesame"),
                            WORDS("sample", "--password=sesame-sesame-sesame-sesame-sesame")};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_false(sample_read(&program, lines[i], NULL));
        assert_null(strstr(program.problem.text, "sesame"));
    }
}

TEST(a_flag_beats_a_variable_which_must_still_be_valid)
{
    char **argv = WORDS("sample", "--port=1");
    assert_true(sample_read(&program, argv, WORDS("ARCFIRE_PORT=2", "ARCFIRE_ROOM_SIZE=3")));
    assert_int_equal(program.values.port, 1);
    assert_int_equal(program.values.room_size, 3);
    assert_false(sample_read(&program, argv, WORDS("ARCFIRE_PORT=many")));
    assert_mentions(program.problem.text, "ARCFIRE_PORT cannot be \"many\"");
}

TEST(an_unknown_or_flag_only_variable_warns_and_changes_nothing)
{
    capture_begin(&capture, stderr);
    bool read = read_variables("ARCFIRE_PASWORD=sesame", "ARCFIRE_CHECK=on");
    const char *log = capture_end(&capture);
    assert_true(read);
    assert_mentions(log, "unknown variable ARCFIRE_PASWORD; did you mean ARCFIRE_PASSWORD?");
    assert_mentions(log, "ARCFIRE_CHECK; use the flag --check");
    assert_null(strstr(log, "sesame"));
    assert_int_equal(program.values.check, 0);
}

TEST(injected_empty_and_foreign_variables_are_ignored_in_silence)
{
    capture_begin(&capture, stderr);
    bool read = read_variables(
        "ARCFIRE_PORT=udp://192.0.2.1:1", "ARCFIRE_HTTP_PORT=tcp://192.0.2.1:2",
        "ARCFIRE_SERVICE_HOST=192.0.2.1", "ARCFIRE_SERVICE_PORT=1", "ARCFIRE_SERVICE_PORT_GAME=1",
        "ARCFIRE_PORT_7777_UDP=udp://192.0.2.1:1", "ARCFIRE_PORT_7777_UDP_PORT=1",
        "ARCFIRE_HTTP_PORT_80_TCP_ADDR=192.0.2.1", "ARCFIRE_ROOM_SIZE=", "PORT=1");
    assert_string_equal(capture_end(&capture), "");
    assert_true(read);
    assert_int_equal(program.values.port, 7777);
    assert_int_equal(program.values.http_port, 7778);
    assert_int_equal(program.values.room_size, 16);
}

TEST(a_preset_sets_only_what_the_user_left_alone)
{
    assert_true(read_flags("--room-size=16"));
    options_preset(&program.options, "room_size", "4");
    options_preset(&program.options, "mode", "versus");
    assert_int_equal(program.values.room_size, 16);
    assert_int_equal(program.values.mode, 1);
    assert_int_equal(options_source(&program.options, "room_size"), SOURCE_FLAG);
    assert_int_equal(options_source(&program.options, "mode"), SOURCE_PRESET);
    assert_int_equal(options_source(&program.options, "port"), SOURCE_INITIAL);
}

/* What the program prints on `stream` before it exits with `expected`. */
static const char *answer_to(char *first, char *second, FILE *stream, ExitCode expected)
{
    ExitCode code;
    OptionsDesc desc = sample_desc(&program, WORDS("HOME=/"));
    desc.protocol = 3;
    capture_begin(&capture, stream);
    bool carries_on =
        options_start(&program.options, desc, 3, WORDS("sample", first, second), &code);
    capture_end(&capture);
    assert_false(carries_on);
    assert_int_equal(code, expected);
    return capture.text;
}

TEST(help_is_grouped_and_wrapped_and_gives_defaults_and_ranges)
{
    const char *help = answer_to("--nonsense", "-h", stdout, EXIT_OK);
    assert_mentions(help, "Usage: sample [HOST] [OPTIONS]\n");
    assert_mentions(help, "\nGame:\n  --speed UNITS ");
    assert_mentions(help, " 65535. Default: 7777.\n");
    assert_mentions(help, "One of: coop,");
    assert_mentions(help, "ARCFIRE_HTTP_PORT");
    for (const char *line = help; *line; line += strcspn(line, "\n") + 1)
        assert_between(strcspn(line, "\n"), 0, 80);
}

TEST(the_version_exits_with_success_and_an_error_with_the_usage_code)
{
    assert_string_equal(answer_to("host", "--version", stdout, EXIT_OK),
                        "sample " ARCFIRE_VERSION ", protocol 3\n");
    assert_mentions(answer_to("--port", "0", stderr, EXIT_USAGE), "sample: --port cannot be");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flag_takes_its_value_after_a_space_or_an_equals_sign),
        cmocka_unit_test(a_bare_switch_turns_on_and_leaves_the_next_word_alone),
        cmocka_unit_test(two_dashes_end_the_flags),
        cmocka_unit_test(a_repeated_flag_keeps_the_last_value_and_remembers_each),
        cmocka_unit_test(a_bad_command_line_gives_the_cause_and_the_remedy),
        cmocka_unit_test(an_error_is_one_line_whatever_was_typed),
        cmocka_unit_test(an_error_never_shows_a_secret),
        cmocka_unit_test(a_flag_beats_a_variable_which_must_still_be_valid),
        cmocka_unit_test(an_unknown_or_flag_only_variable_warns_and_changes_nothing),
        cmocka_unit_test(injected_empty_and_foreign_variables_are_ignored_in_silence),
        cmocka_unit_test(a_preset_sets_only_what_the_user_left_alone),
        cmocka_unit_test(help_is_grouped_and_wrapped_and_gives_defaults_and_ranges),
        cmocka_unit_test(the_version_exits_with_success_and_an_error_with_the_usage_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
