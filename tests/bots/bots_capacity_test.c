/* What a search for the capacity concludes from made-up counts. */
#include "client/bots/report/findings.h"
#include "client/bots/report/summary.h"
#include "client/bots/results/capacity.h"
#include "tests/bots/fake_run.h"

/* Holds the current count for a second, and begins the next, which it gives. */
static uint32_t step(FakeRun *run, int latency_ms)
{
    LoadVerdict verdict;
    fake_run_hold(run, run->results->stage.bots, latency_ms);
    uint32_t next = capacity_judge(run->results, run->criteria, &verdict);
    if (next)
        fake_run_next_stage(run, next);
    return next;
}

/* Latency is a millisecond for each bot, and the generator is late above `generator_limit`. */
static const json_t *search(FakeRun *run, uint32_t generator_limit)
{
    fake_run_joins(run, 1, 1);
    for (uint32_t bots = run->plan.stages[0].bots; bots; bots = step(run, (int)bots))
        histogram_add(&run->next->generator.times[TIME_LAG], bots > generator_limit ? SECOND : 0);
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

TEST(a_threshold_on_the_capacity_bounds_the_answer_and_keeps_the_default_ones_for_each_count)
{
    FakeRun *run = fake_run_create("a --find-capacity --threshold capacity.bots>=96");
    assert_field(search(run, MAX_BOTS), "capacity.bots", 96);
    assert_int_equal(fake_run_exit_code(run), EXIT_OK);
    run = fake_run_create("a --find-capacity --threshold capacity.bots>=200");
    assert_mentions(field_text(search(run, MAX_BOTS), "failure"), "it was 96.");
    assert_int_equal(fake_run_exit_code(run), EXIT_THRESHOLD);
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
    assert_field(search(run, MAX_BOTS), "capacity.bots", 0);
    assert_int_equal(fake_run_exit_code(run), EXIT_THRESHOLD);
}

TEST(a_search_fails_when_the_server_stays_silent)
{
    FakeRun *run = fake_run_create("a --find-capacity --threshold snapshots.decode_errors==0");
    fake_run_joins(run, 16, 30);
    assert_int_equal(step(run, 30), 32);
    run->silent = true;
    assert_int_equal(step(run, 30), 32);
    assert_int_equal(step(run, 30), 0);
    const json_t *report = fake_run_report(run);
    assert_mentions(field_text(report, "failure"), "the server stopped answering.");
    assert_string_equal(finding_outcome(report), "Cut short");
    assert_int_equal(fake_run_exit_code(run), EXIT_FAILED);
}

TEST(a_search_fails_when_the_server_dies_at_the_end_of_its_last_count)
{
    FakeRun *run = fake_run_create("a --find-capacity --bots 16");
    fake_run_joins(run, 16, 30);
    assert_int_equal(step(run, 30), 0);
    run->silent = true;
    fake_run_second(run, PHASE_LEAVE, 16, 0);
    fake_run_second(run, PHASE_LEAVE, 16, 0);
    capacity_finish(run->results);
    assert_int_equal(fake_run_exit_code(run), EXIT_FAILED);
}

TEST(a_server_that_drains_or_shuts_down_is_not_taken_for_a_full_one)
{
    static const Reason reasons[] = {REASON_DRAINING, REASON_SHUTDOWN};
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        FakeRun *run = fake_run_create("a --find-capacity");
        fake_run_joins(run, 16, 30);
        step(run, 30);
        failures_add(&run->tally->counts.refused, reasons[i], "a", "Closing.");
        assert_int_equal(step(run, 30), 0);
        assert_int_equal(fake_run_exit_code(run), EXIT_FAILED);
    }
}

TEST(a_server_that_restarts_is_not_taken_for_an_overloaded_one)
{
    FakeRun *run = fake_run_create("a --find-capacity");
    fake_run_joins(run, 16, 30);
    step(run, 30);
    run->tally->counts.sums[SUM_RESTART_SIGNS] = 1;
    assert_int_equal(step(run, 30), 0);
    assert_mentions(field_text(fake_run_report(run), "failure"), "restarted");
    assert_int_equal(fake_run_exit_code(run), EXIT_FAILED);
}

TEST(a_count_holds_only_with_all_its_bots_whatever_the_thresholds_allow)
{
    FakeRun *run = fake_run_create("a --find-capacity --bots 64 --threshold bots.refused<1000");
    fake_run_joins(run, 1, 30);
    for (uint32_t bots = 16; bots; bots = step(run, 30)) {
        run->failed = bots - MIN(bots, 8);
        for (uint32_t i = 0; i < run->failed; i++)
            failures_add(&run->tally->counts.refused, REASON_FULL, "a", "Full.");
    }
    Problem finding;
    assert_true(finding_capacity(fake_run_report(run), &finding));
    assert_string_equal(finding.text, "8 bots held. At 9, 1 of 9 bots could not join a: Full.");
    fake_run_destroy(run);
}

TEST(bots_that_an_overload_cut_off_do_not_fail_the_next_count)
{
    FakeRun *run = fake_run_create("a --find-capacity");
    fake_run_joins(run, 16, 30);
    step(run, 30);
    step(run, 900);
    assert_int_equal(step(run, 900), 24);
    failures_add(&run->tally->counts.dropped, REASON_TIMEOUT, "a", "Not back when due to leave.");
    fake_run_second(run, PHASE_RAMP, 24, 30);
    assert_int_equal(step(run, 30), 24);
    assert_int_equal(step(run, 30), 28);
    fake_run_destroy(run);
}

TEST(a_search_can_bound_one_server)
{
    FakeRun *run = fake_run_create("a,b --find-capacity --threshold latency_ms.max{server:a}<=64");
    assert_field(search(run, MAX_BOTS), "capacity.bots", 64);
    assert_mentions(field_text(run->report, "capacity.failure"), "failed for server a:7777");
    fake_run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_reports_the_count_that_held_and_what_gave_way),
        cmocka_unit_test(
            a_threshold_on_the_capacity_bounds_the_answer_and_keeps_the_default_ones_for_each_count),
        cmocka_unit_test(a_search_that_the_generator_cut_short_says_so_loudly),
        cmocka_unit_test(a_search_in_which_nothing_held_fails),
        cmocka_unit_test(a_search_fails_when_the_server_stays_silent),
        cmocka_unit_test(a_search_fails_when_the_server_dies_at_the_end_of_its_last_count),
        cmocka_unit_test(a_server_that_drains_or_shuts_down_is_not_taken_for_a_full_one),
        cmocka_unit_test(a_server_that_restarts_is_not_taken_for_an_overloaded_one),
        cmocka_unit_test(a_count_holds_only_with_all_its_bots_whatever_the_thresholds_allow),
        cmocka_unit_test(bots_that_an_overload_cut_off_do_not_fail_the_next_count),
        cmocka_unit_test(a_search_can_bound_one_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
