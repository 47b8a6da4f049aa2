#include "common/base/log.h"
#include "tests/support/capture.h"

#include <fnmatch.h>

static Capture capture;

static const char *logged(LogLevel threshold, LogLevel level, const char *message)
{
    log_set_level(threshold);
    capture_begin(&capture, stderr);
    log_write(level, "%s", message);
    return capture_end(&capture);
}

TEST(a_line_has_the_time_the_level_and_the_message)
{
    const char *line = logged(LOG_INFO, LOG_WARNING, "the room is full");
    assert_int_equal(fnmatch("2*-*-*T*:*:*.???Z warning the room is full\n", line, 0), 0);
}

TEST(lines_below_the_level_are_dropped)
{
    assert_string_equal(logged(LOG_INFO, LOG_DEBUG, "detail"), "");
    assert_mentions(logged(LOG_DEBUG, LOG_DEBUG, "detail"), "detail");
    assert_string_equal(logged(LOG_OFF, LOG_ERROR, "failure"), "");
}

TEST(a_message_can_neither_start_a_line_nor_drive_a_terminal)
{
    const char *line = logged(LOG_INFO, LOG_INFO, "Ada\nerror\r\x1b[2J");
    assert_mentions(line, " Ada\ufffderror\ufffd\ufffd[2J\n");
}

TEST(a_long_message_is_cut_between_characters)
{
    char message[4001] = "";
    for (size_t i = 0; i < sizeof message - 1; i++)
        message[i] = "é"[i % 2];
    const char *line = logged(LOG_INFO, LOG_INFO, message);
    size_t length = strlen(line);
    assert_between(length, 500, 2000);
    assert_string_equal(line + length - strlen("éé\n"), "éé\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_has_the_time_the_level_and_the_message),
        cmocka_unit_test(lines_below_the_level_are_dropped),
        cmocka_unit_test(a_message_can_neither_start_a_line_nor_drive_a_terminal),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
