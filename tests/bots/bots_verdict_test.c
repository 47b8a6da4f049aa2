/* Which made-up runs pass, and what is said of those that do not. */
#include "client/bots/report/findings.h"
#include "tests/bots/fake_run.h"

static FakeRun *run_with_thresholds(const char *load, const char *thresholds)
{
    char line[512];
    snprintf(line, sizeof line, "%s %s", load, thresholds);
    return fake_run_create(line);
}

static int exit_code_with_two_drops(const char *thresholds)
{
    FakeRun *run = run_with_thresholds("a --bots 10", thresholds);
    fake_run_joins(run, 10, 30);
    failures_add(&run->tally->counts.dropped, REASON_KICKED, "a", "Out.");
    failures_add(&run->tally->counts.dropped, (Reason)200, "a", "From a later release.");
    fake_run_hold(run, 10, 30);
    assert_field(fake_run_report(run), "drops.kicked", 1);
    assert_field(run->report, "drops.other", 1);
    return fake_run_exit_code(run);
}

TEST(drops_fail_a_run_unless_a_threshold_allows_them)
{
    assert_int_equal(exit_code_with_two_drops(""), EXIT_FAILED);
    assert_int_equal(exit_code_with_two_drops("--threshold latency_ms.p99<100"), EXIT_FAILED);
    assert_int_equal(exit_code_with_two_drops("--threshold bots.dropped<=2"), EXIT_OK);
    assert_int_equal(exit_code_with_two_drops("--threshold bots.dropped<2"), EXIT_THRESHOLD);
    assert_int_equal(exit_code_with_two_drops("--threshold bots.dropped<=20%"), EXIT_OK);
    assert_int_equal(exit_code_with_two_drops("--threshold bots.dropped<20%"), EXIT_THRESHOLD);
    assert_int_equal(exit_code_with_two_drops("--threshold drops.kicked<5"), EXIT_FAILED);
    assert_int_equal(
        exit_code_with_two_drops("--threshold drops.kicked<5 --threshold drops.other<5"), EXIT_OK);
}

/* The first of two servers refuses two bots as full, in the second of two stages. */
static int exit_code_with_two_refusals(const char *thresholds)
{
    FakeRun *run = run_with_thresholds("a,b --stage 8:1 --stage 10:1", thresholds);
    fake_run_joins(run, 8, 30);
    fake_run_hold(run, 8, 30);
    fake_run_next_stage(run, 10);
    run->failed = 2;
    failures_add(&run->tally->counts.refused, REASON_FULL, "a", "Full.");
    failures_add(&run->tally->counts.refused, REASON_FULL, "a", "Full.");
    fake_run_hold(run, 10, 30);
    if (field_number(fake_run_report(run), "exit_code") == EXIT_OK)
        assert_mentions(last_warning(run->report), "Stage 2 ended without 2 of its 10 bots");
    return fake_run_exit_code(run);
}

TEST(a_threshold_allows_only_the_refusals_that_it_bounds)
{
    static const struct {
        const char *thresholds;
        int exit_code;
    } cases[] = {
        {"--threshold refusals.full<=5", EXIT_OK},
        {"--threshold refusals.full<=1", EXIT_THRESHOLD},
        {"--threshold refusals.busy<=5", EXIT_FAILED},
        {"--threshold refusals.full<=20%", EXIT_OK},
        {"--threshold bots.refused<20%", EXIT_THRESHOLD},
        {"--threshold bots.refused{stage:*}<=20%", EXIT_OK},
        {"--threshold bots.refused{server:a}<=5", EXIT_OK},
        {"--threshold bots.refused{server:b}<=5", EXIT_FAILED},
        {"--threshold bots.refused{server:*}<=5", EXIT_OK},
        {"--threshold bots.refused{stage:2}<=5", EXIT_OK},
        {"--threshold bots.refused{stage:1}<=5", EXIT_FAILED},
        {"--threshold refusals.full{stage:2,server:1}<=5", EXIT_OK},
        {"--threshold refusals.full{stage:2,server:2}<=5", EXIT_FAILED},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (exit_code_with_two_refusals(cases[i].thresholds) != cases[i].exit_code)
            fail_msg("%s does not exit with %d", cases[i].thresholds, cases[i].exit_code);
}

TEST(a_run_that_nobody_joined_fails_whatever_the_thresholds_allow)
{
    FakeRun *run = fake_run_create("a --threshold bots.refused<5 --threshold shots.fired>0");
    failures_add(&run->tally->counts.refused, REASON_PASSWORD, "a:7777", "Wrong.");
    fake_run_second(run, PHASE_PROBE, 0, 0);
    results_cut_short(run->results, FAULT_REFUSALS, "could not join a:7777: Wrong.");
    assert_string_equal(field_text(fake_run_report(run), "failure"),
                        "could not join a:7777: Wrong.");
    assert_int_equal(fake_run_exit_code(run), EXIT_FAILED);
}

/* 200 calm seconds, and then one at 350 ms. */
static FakeRun *run_with_a_peak(const char *thresholds)
{
    FakeRun *run = run_with_thresholds("a --stage 10:200 --stage 400:1", thresholds);
    fake_run_joins(run, 10, 30);
    for (int i = 0; i < 200; i++)
        fake_run_hold(run, 10, 30);
    fake_run_next_stage(run, 400);
    fake_run_hold(run, 400, 350);
    fake_run_report(run);
    return run;
}

TEST(a_peak_that_the_calm_stages_hide_is_pointed_out)
{
    FakeRun *run = run_with_a_peak("--threshold latency_ms.p99<100 --threshold shots.fired>1000");
    assert_int_equal(field_length(run->report, "warnings"), 1);
    assert_mentions(last_warning(run->report), "not for stage 2, where it was 350. Add {stage:*}");
    assert_int_equal(fake_run_exit_code(run), EXIT_OK);
    run = run_with_a_peak("");
    assert_mentions(last_warning(run->report), "hides the 350 of stage 2");
    fake_run_destroy(run);
}

TEST(a_threshold_can_bound_one_stage_or_each_and_any_percentile)
{
    assert_int_equal(fake_run_exit_code(run_with_a_peak("--threshold latency_ms.p99{stage:1}<100")),
                     EXIT_OK);
    assert_int_equal(fake_run_exit_code(run_with_a_peak("--threshold latency_ms.p99.5<31")),
                     EXIT_OK);
    assert_int_equal(fake_run_exit_code(run_with_a_peak("--threshold latency_ms.p(99.6)<349")),
                     EXIT_THRESHOLD);
    FakeRun *run = run_with_a_peak("--threshold latency_ms{stage:*}.p90<100");
    assert_true(field_is_true(field_item(run->report, "thresholds", 0), "passed"));
    assert_string_equal(
        field_text(run->report, "failure"),
        "the threshold latency_ms{stage:*}.p90<100 failed for stage 2: it was 350.");
    assert_int_equal(fake_run_exit_code(run), EXIT_THRESHOLD);
}

TEST(in_a_run_that_was_cut_short_only_the_finished_stages_are_judged)
{
    FakeRun *run = fake_run_create("a --stage 5:1 --stage 5:9 --stage 5:9 "
                                   "--threshold latency_ms.max{stage:*}<100");
    fake_run_joins(run, 5, 30);
    fake_run_hold(run, 5, 30);
    fake_run_next_stage(run, 5);
    fake_run_second(run, PHASE_HOLD, 5, 30);
    results_cut_short(run->results, FAULT_INTERRUPTED, "stopped.");
    const json_t *report = fake_run_report(run);
    assert_int_equal(field_length(report, "thresholds"), 3);
    for (size_t i = 0; i < 3; i++)
        assert_int_equal(field_is_true(field_item(report, "thresholds", i), "passed"), i == 0);
    assert_string_equal(field_text(report, "failure"), "stopped.");
    assert_string_equal(finding_outcome(report), "Cut short");
    assert_int_equal(fake_run_exit_code(run), EXIT_FAILED);
}

/* The server is frozen for so many seconds, and then goes on. */
static FakeRun *run_with_a_freeze(int seconds, const char *thresholds)
{
    FakeRun *run = run_with_thresholds("a --bots 4 --metrics a", thresholds);
    fake_run_joins(run, 4, 30);
    run->silent = true;
    for (int i = 0; i < seconds; i++) {
        run->next->polled[0].sums[SUM_FAILED_POLLS] = 1;
        fake_run_second(run, PHASE_HOLD, 4, 0);
    }
    run->silent = false;
    fake_run_poll(run, 0, 4)->sums[SUM_SKIPPED_TICKS] = 60 * (uint64_t)seconds;
    histogram_add(&run->tally->times[TIME_GAP], seconds * SECOND + 1000);
    fake_run_hold(run, 4, 1000 * seconds);
    fake_run_report(run);
    return run;
}

TEST(a_long_silence_fails_a_run_unless_a_threshold_allows_it)
{
    assert_int_equal(fake_run_exit_code(run_with_a_freeze(4, "")), EXIT_OK);
    assert_int_equal(fake_run_exit_code(run_with_a_freeze(15, "")), EXIT_FAILED);
    assert_int_equal(fake_run_exit_code(run_with_a_freeze(15, "--threshold silent_seconds<20")),
                     EXIT_OK);
}

TEST(short_silences_add_up)
{
    FakeRun *run = fake_run_create("a --bots 4");
    fake_run_joins(run, 4, 30);
    for (int second = 1; second <= 12; second++) {
        run->silent = second % 4 != 0;
        fake_run_hold(run, 4, 30);
    }
    assert_field(fake_run_report(run), "silent_seconds", 9);
    assert_int_equal(fake_run_exit_code(run), EXIT_FAILED);
}

static int exit_code_with_a_stall(int seconds, const char *thresholds)
{
    FakeRun *run = run_with_thresholds("a", thresholds);
    fake_run_joins(run, 1, 30);
    histogram_add(&run->next->generator.times[TIME_LAG], seconds * SECOND);
    fake_run_hold(run, 1, 30);
    return fake_run_exit_code(run);
}

TEST(a_generator_that_stood_still_did_not_apply_its_load)
{
    assert_int_equal(exit_code_with_a_stall(1, ""), EXIT_OK);
    assert_int_equal(exit_code_with_a_stall(16, ""), EXIT_FAILED);
    assert_int_equal(exit_code_with_a_stall(16, "--threshold generator.lag_ms.max<20000"), EXIT_OK);
}

TEST(bots_that_churn_do_not_dilute_the_share_of_those_that_were_refused)
{
    FakeRun *run = fake_run_create("a --bots 16 --threshold bots.refused<1% "
                                   "--threshold bots.failed{stage:1}==4");
    run->failed = 4;
    for (int i = 0; i < 4; i++)
        failures_add(&run->tally->counts.refused, REASON_FULL, "a", "Full.");
    fake_run_joins(run, 16, 30);
    run->tally->counts.sums[SUM_JOINS] = 1000;
    fake_run_hold(run, 16, 30);
    assert_string_equal(field_text(fake_run_report(run), "failure"),
                        "the threshold bots.refused<1% failed: it was 25%.");
    fake_run_destroy(run);
}

TEST(each_stage_means_each_that_can_have_samples)
{
    FakeRun *run = fake_run_create("a --stage 4:1 --stage 2:1 --threshold join_ms.max{stage:*}<99 "
                                   "--threshold join_ms.max{stage:2}<99");
    histogram_add(&run->tally->times[TIME_JOIN], 1);
    fake_run_joins(run, 4, 30);
    fake_run_hold(run, 4, 30);
    fake_run_next_stage(run, 2);
    fake_run_hold(run, 2, 30);
    assert_string_equal(
        field_text(fake_run_report(run), "failure"),
        "the threshold join_ms.max{stage:2}<99 failed for stage 2: it had no samples.");
    fake_run_destroy(run);
}

TEST(a_server_that_stopped_is_blamed_before_the_latency_that_followed)
{
    FakeRun *run = run_with_a_freeze(15, "--threshold latency_ms.p99<100");
    assert_string_equal(
        field_text(run->report, "failure"),
        "the server a:7777 stopped answering, for 15 s or more. Also, the threshold "
        "latency_ms.p99<100 failed: it was 15000.");
    fake_run_destroy(run);
}

TEST(a_threshold_on_a_server_that_missed_its_polls_does_not_pass)
{
    static const struct {
        const char *thresholds, *doubt;
    } cases[] = {
        {"--threshold server.late_ticks==0", "120 more ticks were so late"},
        {"--threshold server.tick_ms.max<5", "2 of 3 polls"},
        {"--threshold server.kernel_receive_drops==0", "2 of 3 polls"},
        {"--threshold server.late_ticks==0 --threshold server.failed_polls<9", "120 more"},
        {"--threshold server.late_ticks<200 --threshold server.failed_polls<9", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        FakeRun *run = run_with_a_freeze(2, cases[i].thresholds);
        assert_mentions(field_text(run->report, "failure"), cases[i].doubt);
        assert_int_equal(fake_run_exit_code(run), *cases[i].doubt ? EXIT_THRESHOLD : EXIT_OK);
    }
    FakeRun *run = run_with_a_freeze(15, "--threshold server.late_ticks==0");
    assert_false(field_is_true(field_item(run->report, "thresholds", 0), "passed"));
    assert_int_equal(fake_run_exit_code(run), EXIT_FAILED);
}

TEST(a_threshold_on_a_server_that_never_answered_or_had_no_bots_fails)
{
    static const char *const doubts[] = {"no samples", "had no players",
                                         "not a server that the bots"};
    for (uint32_t i = 0; i < COUNT_OF(doubts); i++) {
        FakeRun *run = fake_run_create("a --metrics a --threshold server.tick_ms.max<5");
        fake_run_joins(run, 1, 30);
        if (i > 0)
            fake_run_poll(run, 0, i - 1);
        if (i == 2)
            text_copy(run->results->polled[0].key, KEY_TEXT_SIZE, "another");
        fake_run_hold(run, 1, 30);
        assert_mentions(field_text(fake_run_report(run), "failure"), doubts[i]);
        assert_int_equal(fake_run_exit_code(run), EXIT_THRESHOLD);
    }
}

TEST(each_server_has_its_own_polls)
{
    FakeRun *run = fake_run_create("a,b --bots 2 --metrics a --metrics b "
                                   "--threshold server.late_ticks{server:*}==0");
    fake_run_joins(run, 2, 30);
    fake_run_poll(run, 0, 1)->sums[SUM_SERVER_CPU_US] = 100;
    Counters *second = fake_run_poll(run, 1, 1);
    second->sums[SUM_SERVER_CPU_US] = 300;
    second->sums[SUM_LATE_TICKS] = 7;
    fake_run_hold(run, 2, 30);
    assert_mentions(field_text(fake_run_report(run), "failure"), "for server b:7777: it was 7.");
    assert_field(run->report, "server.cpu_us_per_bot_second", 200);
    assert_field(field_item(run->report, "targets", 1), "server.cpu_us_per_bot_second", 300);
    fake_run_destroy(run);
}

TEST(a_stage_that_ends_in_a_silence_does_not_pass_on_the_answers_before_it)
{
    FakeRun *run =
        fake_run_create("a --stage 4:3 --stage 4:1 --threshold latency_ms.max{stage:1}<99");
    fake_run_joins(run, 4, 30);
    fake_run_second(run, PHASE_HOLD, 4, 30);
    run->silent = true;
    fake_run_hold(run, 4, 0);
    run->silent = false;
    fake_run_next_stage(run, 4);
    fake_run_hold(run, 4, 1500);
    assert_mentions(field_text(fake_run_report(run), "failure"), "still silent");
    assert_int_equal(fake_run_exit_code(run), EXIT_THRESHOLD);
}

/* Gives after how many seconds of holding the run is aborted, or 0. */
static int seconds_until_abort(const char *threshold, bool silent)
{
    FakeRun *run = run_with_thresholds("a --bots 4 --abort-threshold", threshold);
    fake_run_joins(run, 4, 30);
    run->silent = silent;
    int aborted = 0;
    for (int second = 1; second <= 9 && !aborted; second++) {
        fake_run_second(run, PHASE_HOLD, 4, 200);
        json_t *report = report_so_far(run->results);
        aborted = verdict_so_far(run->criteria, report, 5 * SECOND).fault ? second : 0;
        json_decref(report);
    }
    fake_run_destroy(run);
    return aborted;
}

TEST(a_run_is_aborted_once_its_threshold_cannot_hold_or_has_had_its_delay)
{
    assert_int_equal(seconds_until_abort("latency_ms.max<100", false), 1);
    assert_int_equal(seconds_until_abort("shots.fired<30", false), 3);
    assert_int_equal(seconds_until_abort("latency_ms.p99<100", false), 5);
    assert_int_equal(seconds_until_abort("latency_ms.p99<300", false), 0);
    assert_int_equal(seconds_until_abort("shots.fired>1000", false), 0);
    assert_int_equal(seconds_until_abort("latency_ms.p99<300", true), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drops_fail_a_run_unless_a_threshold_allows_them),
        cmocka_unit_test(a_threshold_allows_only_the_refusals_that_it_bounds),
        cmocka_unit_test(a_run_that_nobody_joined_fails_whatever_the_thresholds_allow),
        cmocka_unit_test(a_peak_that_the_calm_stages_hide_is_pointed_out),
        cmocka_unit_test(a_threshold_can_bound_one_stage_or_each_and_any_percentile),
        cmocka_unit_test(in_a_run_that_was_cut_short_only_the_finished_stages_are_judged),
        cmocka_unit_test(a_long_silence_fails_a_run_unless_a_threshold_allows_it),
        cmocka_unit_test(short_silences_add_up),
        cmocka_unit_test(a_generator_that_stood_still_did_not_apply_its_load),
        cmocka_unit_test(bots_that_churn_do_not_dilute_the_share_of_those_that_were_refused),
        cmocka_unit_test(each_stage_means_each_that_can_have_samples),
        cmocka_unit_test(a_server_that_stopped_is_blamed_before_the_latency_that_followed),
        cmocka_unit_test(a_threshold_on_a_server_that_missed_its_polls_does_not_pass),
        cmocka_unit_test(a_threshold_on_a_server_that_never_answered_or_had_no_bots_fails),
        cmocka_unit_test(each_server_has_its_own_polls),
        cmocka_unit_test(a_stage_that_ends_in_a_silence_does_not_pass_on_the_answers_before_it),
        cmocka_unit_test(a_run_is_aborted_once_its_threshold_cannot_hold_or_has_had_its_delay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
