/* From recorded measurements to the figures and the text. */
#include "client/bots/report/format.h"
#include "client/bots/report/junit.h"
#include "client/bots/report/markdown.h"
#include "client/bots/report/page.h"
#include "tests/bots/fake_run.h"

TEST(the_warm_up_is_in_the_counts_and_apart_from_the_times)
{
    FakeRun *run = fake_run_create("a --bots 10");
    fake_run_joins(run, 10, 900);
    fake_run_hold(run, 10, 30);
    const json_t *report = fake_run_report(run);
    assert_field(report, "exit_code", 0);
    assert_field(report, "duration_seconds", 1);
    assert_field(report, "shots.fired", 40);
    assert_field(report, "snapshots.per_bot_second", 30);
    assert_field(report, "latency_ms.max", 30);
    assert_field(report, "warmup.latency_ms.max", 900);
    assert_field(report, "warmup.shots.fired", 20);
    assert_true(json_is_null(field(report, "rtt_ms.p50")));
    fake_run_destroy(run);
}

TEST(a_command_answered_after_the_end_still_fails_a_threshold)
{
    FakeRun *run = fake_run_create("a --bots 10 --threshold latency_ms.max<100");
    fake_run_joins(run, 10, 30);
    fake_run_hold(run, 10, 30);
    fake_run_second(run, PHASE_LEAVE, 0, 2000);
    const json_t *report = fake_run_report(run);
    assert_field(report, "duration_seconds", 1);
    assert_field(report, "exit_code", EXIT_THRESHOLD);
    assert_mentions(field_text(report, "failure"), "it was 2000");
    assert_field(field_item(report, "stages", 0), "latency_ms.max", 2000);
    fake_run_destroy(run);
}

TEST(a_later_ramp_is_measured_for_the_run_and_not_for_its_stage)
{
    FakeRun *run = fake_run_create("a --stage 10:1 --stage 30:1");
    fake_run_joins(run, 10, 900);
    fake_run_hold(run, 10, 30);
    fake_run_next_stage(run, 30);
    fake_run_joins(run, 20, 500);
    fake_run_hold(run, 30, 40);
    const json_t *report = fake_run_report(run);
    assert_field(report, "bots.requested", 30);
    assert_field(report, "latency_ms.max", 500);
    const json_t *second = json_array_get(field(report, "stages"), 1);
    assert_field(second, "latency_ms.max", 40);
    assert_field(second, "hold_began_seconds", 3);
    fake_run_destroy(run);
}

TEST(what_a_server_says_stays_text_in_every_form)
{
    static const char name[] = "</title><script>'\"&\033[2J\xff";
    FakeRun *run = fake_run_create("a");
    memcpy(run->next->samples[0].server.name, name, sizeof name);
    fake_run_joins(run, 1, 30);
    failures_add(&run->tally->counts.dropped, REASON_KICKED, "a",
                 "<img src=x> [a](b) | @all \xef\xbf\xbf");
    fake_run_hold(run, 1, 30);
    char *page = printed(page_write, fake_run_report(run));
    assert_mentions(page, "&#60;/title&#62;&#60;script&#62;&#39;&#34;&#38;");
    assert_mentions(page, "&#60;img src=x&#62;");
    static const char *const absent[] = {"<script", "<img", "\033", "\xff", "nan", "http"};
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        assert_null(strstr(strstr(page, "<title>"), absent[i]));
    free(page);

    char *junit = printed(junit_write, run->report);
    assert_mentions(junit, "&#60;img src=x&#62; [a](b) | @all &#xfffd;\">");
    free(junit);
    char *markdown = printed(markdown_write, run->report);
    assert_mentions(markdown, "&lt;img src=x> \\[a\\](b) \\| \\@all");
    assert_null(strchr(markdown, '<'));
    free(markdown);
    fake_run_destroy(run);
}

TEST(figures_are_worded_to_about_three_digits)
{
    assert_string_equal(format_count(1234567).text, "1,234,567");
    assert_string_equal(format_figure(0.354).text, "0.35");
    assert_string_equal(format_figure(35.24).text, "35.2");
    assert_string_equal(format_figure(99.99).text, "100");
    assert_string_equal(format_bytes(999.9).text, "1.00 kB");
    assert_string_equal(format_clock(3725).text, "1:02:05");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_warm_up_is_in_the_counts_and_apart_from_the_times),
        cmocka_unit_test(a_command_answered_after_the_end_still_fails_a_threshold),
        cmocka_unit_test(a_later_ramp_is_measured_for_the_run_and_not_for_its_stage),
        cmocka_unit_test(what_a_server_says_stays_text_in_every_form),
        cmocka_unit_test(figures_are_worded_to_about_three_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
