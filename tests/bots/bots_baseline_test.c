/* Made-up runs against earlier ones. */
#include "client/bots/report/summary.h"
#include "client/bots/results/reader.h"
#include "tests/bots/fake_run.h"

#define LOAD "a --bots 10 --duration 1 --behavior bench --metrics a "

/* `slowness` is the machine's, which makes both the server and the bots dearer. */
static FakeRun *measure(const char *line, const json_t *baseline, double server_cost,
                        double slowness, int latency_ms)
{
    FakeRun *run = fake_run_create_against(line, baseline);
    uint32_t bots = run->plan.stages[0].bots;
    fake_run_joins(run, bots, 30);
    fake_run_poll(run, 0, bots)->sums[SUM_SERVER_CPU_US] =
        (uint64_t)(3000 * server_cost * slowness);
    run->next->generator.counts.sums[SUM_CPU_US] = (uint64_t)(4000 * slowness);
    fake_run_hold(run, bots, latency_ms);
    fake_run_report(run);
    return run;
}

TEST(a_slower_server_fails_and_a_slower_machine_does_not)
{
    FakeRun *first = measure(LOAD, NULL, 1, 1, 30);
    FakeRun *run = measure(LOAD, first->report, 1.05, 1.5, 32);
    assert_true(field_is_true(run->report, "baseline.comparable"));
    assert_field(run->report, "baseline.changes.latency_ms.p99.before", 30);
    assert_field(run->report, "baseline.changes.latency_ms.p99.change", 2);
    assert_near(field_number(run->report, "baseline.changes.server.relative_cpu.percent"), 5, 0.1);
    assert_int_equal(fake_run_exit_code(run), EXIT_OK);
    run = measure(LOAD, first->report, 1.3, 0.7, 30);
    assert_mentions(field_text(run->report, "failure"),
                    "relative_cpu<15% failed: it changed by +30%");
    assert_int_equal(fake_run_exit_code(run), EXIT_THRESHOLD);
    assert_int_equal(fake_run_exit_code(measure(LOAD, first->report, 1, 1, 39)), EXIT_OK);
    assert_int_equal(fake_run_exit_code(measure(LOAD, first->report, 1, 1, 48)), EXIT_THRESHOLD);
    fake_run_destroy(first);

    /* With many bots the mean is steady enough to show less than a frame. */
    first = measure(LOAD "--bots 100", NULL, 1, 1, 30);
    assert_int_equal(fake_run_exit_code(measure(LOAD "--bots 100", first->report, 1, 1, 39)),
                     EXIT_THRESHOLD);
    fake_run_destroy(first);
}

TEST(a_threshold_bounds_the_change_in_percent_or_in_the_figures_unit)
{
    FakeRun *first = measure(LOAD, NULL, 1, 1, 40);
    static const struct {
        const char *line;
        int exit_code;
    } cases[] = {
        {LOAD "--threshold change.latency_ms.max<=+25%", EXIT_OK},
        {LOAD "--threshold change.latency_ms.max<25%", EXIT_THRESHOLD},
        {LOAD "--threshold change.latency_ms.p99.9{stage:1,server:1}<=10", EXIT_OK},
        {LOAD "--threshold change.latency_ms.max<10", EXIT_THRESHOLD},
        {LOAD "--threshold change.bots.dropped<1%", EXIT_OK},
        {LOAD "--threshold change.rtt_ms.p99<1000%", EXIT_THRESHOLD},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(fake_run_exit_code(measure(cases[i].line, first->report, 9, 1, 50)),
                         cases[i].exit_code);
    fake_run_destroy(first);
}

TEST(runs_that_were_not_alike_are_said_to_be_so)
{
    FakeRun *first = measure(LOAD, NULL, 1, 1, 30);
    static const char *const cases[][2] = {
        {LOAD "--bots 20", "stage 1's bots.requested was 10 and is 20"},
        {LOAD "--lag 50", "lag_ms was 0.0 and is 50.0"},
        {LOAD "--transport websocket", "transport was \"udp\" and is \"websocket\""},
        {LOAD "b", "the number of servers was 1 and is 2"},
        {LOAD "--duration 60", "stages differ"},
        {"a --bots 10 --duration 1 --behavior bench", "only one of them had --metrics"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        FakeRun *run = measure(cases[i][0], first->report, 1, 1, 30);
        assert_false(field_is_true(run->report, "baseline.comparable"));
        assert_mentions(last_warning(run->report), cases[i][1]);
        fake_run_destroy(run);
    }
    fake_run_destroy(first);
}

TEST(a_baseline_that_was_cut_short_proves_nothing)
{
    FakeRun *first = measure(LOAD, NULL, 1, 1, 30);
    results_cut_short(first->results, FAULT_INTERRUPTED, "stopped.");
    FakeRun *run = measure(LOAD, fake_run_report(first), 1, 1, 30);
    assert_mentions(field_text(run->report, "failure"),
                    "in the baseline, the check completed failed");
    assert_int_equal(fake_run_exit_code(run), EXIT_THRESHOLD);
    fake_run_destroy(first);
}

TEST(a_report_of_the_first_release_serves_as_a_baseline)
{
    Problem problem;
    json_t *baseline = report_read(FIXTURES "0.1.0/report.json", &problem);
    assert_non_null(baseline);
    baseline_complete(baseline);
    FakeRun *run = measure(LOAD "--bots 2", baseline, 1, 1, 20);
    assert_field(run->report, "baseline.changes.latency_ms.p99.before", 33.476);
    assert_field(run->report, "baseline.changes.server.relative_cpu.before", 0.808);
    assert_string_equal(last_warning(run->report),
                        "This run and the baseline are not comparable: the bots' release was "
                        "\"0.1.0\" and is \"" ARCFIRE_VERSION "\".");
    char *summary = printed(summary_print, run->report);
    assert_mentions(summary, "-40.3%");
    free(summary);
    assert_int_equal(fake_run_exit_code(run), EXIT_OK);
    /* It has no histograms. */
    run = measure(LOAD "--threshold change.latency_ms.p90<10%", baseline, 1, 1, 20);
    assert_mentions(field_text(run->report, "failure"), "in the baseline, it had no samples");
    fake_run_destroy(run);
    json_decref(baseline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slower_server_fails_and_a_slower_machine_does_not),
        cmocka_unit_test(a_threshold_bounds_the_change_in_percent_or_in_the_figures_unit),
        cmocka_unit_test(runs_that_were_not_alike_are_said_to_be_so),
        cmocka_unit_test(a_baseline_that_was_cut_short_proves_nothing),
        cmocka_unit_test(a_report_of_the_first_release_serves_as_a_baseline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
