/* From recorded measurements to the figures, the verdict and the text. */
#include "client/bots/report/findings.h"
#include "client/bots/report/format.h"
#include "client/bots/report/page.h"
#include "client/bots/report/summary.h"
#include "client/bots/results/capacity.h"
#include "tests/bots/fake_run.h"

#define assert_field(report, path, expected) \
    assert_near(field_number(report, path), expected, (expected)*0.01)

static char *printed(void (*print)(FILE *out, const json_t *report), const json_t *report)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    print(out, report);
    fclose(out);
    return text;
}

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
    fake_run_destroy(run);
}

TEST(a_later_ramp_is_measured_for_the_run_and_not_for_its_stage)
{
    FakeRun *run = fake_run_create("a --stage 10:1 --stage 30:1");
    fake_run_joins(run, 10, 900);
    fake_run_hold(run, 10, 30);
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

static int exit_code_with_two_drops(const char *line)
{
    FakeRun *run = fake_run_create(line);
    fake_run_joins(run, 10, 30);
    failures_add(&run->tally.counts.dropped, REASON_KICKED, 0, "Out.");
    failures_add(&run->tally.counts.dropped, (Reason)200, 0, "From a later release.");
    fake_run_hold(run, 10, 30);
    const json_t *report = fake_run_report(run);
    assert_field(report, "drops.kicked", 1);
    assert_field(report, "drops.other", 1);
    int code = (int)field_number(report, "exit_code");
    fake_run_destroy(run);
    return code;
}

TEST(drops_fail_a_run_unless_a_threshold_allows_them)
{
    assert_int_equal(exit_code_with_two_drops("a"), EXIT_FAILED);
    assert_int_equal(exit_code_with_two_drops("a --threshold latency_ms.p99<100"), EXIT_FAILED);
    assert_int_equal(exit_code_with_two_drops("a --threshold bots.dropped<=2"), EXIT_OK);
    assert_int_equal(exit_code_with_two_drops("a --threshold bots.dropped<2"), EXIT_THRESHOLD);
}

TEST(a_run_that_nobody_joined_fails_whatever_the_thresholds_allow)
{
    FakeRun *run = fake_run_create("a --threshold bots.refused<5");
    failures_add(&run->tally.counts.refused, REASON_PASSWORD, 0, "Wrong.");
    fake_run_second(run, PHASE_PROBE, 0, 0);
    results_end_stage(run->results, run->plan.stages[0], (Headcount){0});
    const json_t *report = fake_run_report(run);
    assert_field(report, "exit_code", EXIT_FAILED);
    assert_string_equal(field_text(report, "failure"), "could not join a:7777: Wrong.");
    fake_run_destroy(run);
}

TEST(a_threshold_on_a_server_that_never_answered_fails)
{
    FakeRun *run = fake_run_create("a --metrics a --threshold server.late_ticks==0");
    fake_run_joins(run, 1, 30);
    fake_run_hold(run, 1, 30);
    assert_field(fake_run_report(run), "exit_code", EXIT_THRESHOLD);
    fake_run_destroy(run);
}

/* Latency is a millisecond for each bot, and the generator is late above `generator_limit`. */
static const json_t *search(FakeRun *run, uint32_t generator_limit)
{
    fake_run_joins(run, 1, 1);
    for (uint32_t bots = run->plan.stages[0].bots; bots;) {
        histogram_add(&run->tally.times[TIME_LAG], bots > generator_limit ? SECOND : 0);
        bots = capacity_judge(run->results, fake_run_hold(run, bots, (int)bots));
    }
    return fake_run_report(run);
}

TEST(a_search_reports_the_count_that_held_and_what_gave_way)
{
    FakeRun *run = fake_run_create("a --find-capacity --threshold latency_ms.p99<=96");
    /* The generator's lateness at 128 bots has no bearing on the answer. */
    const json_t *report = search(run, 120);
    assert_field(report, "exit_code", 0);
    assert_field(report, "capacity.bots", 96);
    assert_field(report, "latency_ms.p99", 96);
    assert_false(field_is_true(report, "generator.saturated"));
    Problem finding;
    assert_true(finding_capacity(report, &finding));
    assert_string_equal(finding.text, "96 bots held. At 100, the threshold latency_ms.p99<=96 "
                                      "failed: it was 100.");
    fake_run_destroy(run);
}

TEST(a_search_that_the_generator_cut_short_says_so_loudly)
{
    FakeRun *run = fake_run_create("a --find-capacity");
    const json_t *report = search(run, 64);
    assert_string_equal(field_text(report, "capacity.fault"), "generator");
    char *summary = printed(summary_print, report);
    assert_mentions(summary, "At least 64 bots held");
    assert_mentions(summary, "GENERATOR SATURATED");
    free(summary);
    fake_run_destroy(run);
}

TEST(a_search_in_which_nothing_held_fails)
{
    FakeRun *run = fake_run_create("a --find-capacity --threshold latency_ms.p99<1");
    const json_t *report = search(run, MAX_BOTS);
    assert_field(report, "capacity.bots", 0);
    assert_field(report, "exit_code", EXIT_THRESHOLD);
    fake_run_destroy(run);
}

TEST(a_search_ends_when_the_server_stays_silent)
{
    FakeRun *run = fake_run_create("a --find-capacity --threshold snapshots.decode_errors==0");
    fake_run_joins(run, 16, 30);
    assert_int_equal(capacity_judge(run->results, fake_run_hold(run, 16, 30)), 32);
    run->silent = true;
    assert_int_equal(capacity_judge(run->results, fake_run_hold(run, 32, 30)), 32);
    assert_int_equal(capacity_judge(run->results, fake_run_hold(run, 32, 30)), 0);
    Problem finding;
    assert_true(finding_capacity(fake_run_report(run), &finding));
    assert_mentions(finding.text, "16 bots held. At 32, the server stopped answering.");
    fake_run_destroy(run);
}

TEST(bots_that_an_overload_cut_off_do_not_fail_the_next_count)
{
    FakeRun *run = fake_run_create("a --find-capacity");
    fake_run_joins(run, 16, 30);
    capacity_judge(run->results, fake_run_hold(run, 16, 30));
    capacity_judge(run->results, fake_run_hold(run, 32, 900));
    assert_int_equal(capacity_judge(run->results, fake_run_hold(run, 32, 900)), 24);
    failures_add(&run->tally.counts.dropped, REASON_TIMEOUT, 0, "Not back when due to leave.");
    fake_run_second(run, PHASE_RAMP, 24, 30);
    assert_int_equal(capacity_judge(run->results, fake_run_hold(run, 24, 30)), 24);
    assert_int_equal(capacity_judge(run->results, fake_run_hold(run, 24, 30)), 28);
    fake_run_destroy(run);
}

TEST(what_a_server_says_stays_text_on_the_page)
{
    static const char name[] = "</title><script>'\"&\033[2J\xff";
    FakeRun *run = fake_run_create("a");
    memcpy(run->tally.server_name, name, sizeof name);
    fake_run_joins(run, 1, 30);
    failures_add(&run->tally.counts.dropped, REASON_KICKED, 0, "<img src=x>");
    fake_run_hold(run, 1, 30);
    char *page = printed(page_write, fake_run_report(run));
    assert_mentions(page, "&#60;/title&#62;&#60;script&#62;&#39;&#34;&#38;");
    assert_mentions(page, "&#60;img src=x&#62;");
    static const char *const absent[] = {"<script", "<img", "\033", "\xff", "nan", "http"};
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        assert_null(strstr(strstr(page, "<title>"), absent[i]));
    free(page);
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
        cmocka_unit_test(drops_fail_a_run_unless_a_threshold_allows_them),
        cmocka_unit_test(a_run_that_nobody_joined_fails_whatever_the_thresholds_allow),
        cmocka_unit_test(a_threshold_on_a_server_that_never_answered_fails),
        cmocka_unit_test(a_search_reports_the_count_that_held_and_what_gave_way),
        cmocka_unit_test(a_search_that_the_generator_cut_short_says_so_loudly),
        cmocka_unit_test(a_search_in_which_nothing_held_fails),
        cmocka_unit_test(a_search_ends_when_the_server_stays_silent),
        cmocka_unit_test(bots_that_an_overload_cut_off_do_not_fail_the_next_count),
        cmocka_unit_test(what_a_server_says_stays_text_on_the_page),
        cmocka_unit_test(figures_are_worded_to_about_three_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
