/* Reports of made-up generators, written to files and merged. */
#include "client/bots/report/junit.h"
#include "client/bots/report/page.h"
#include "client/bots/results/merge.h"
#include "common/base/rng.h"
#include "tests/bots/fake_run.h"

#include <math.h>
#include <sys/mman.h>
#include <unistd.h>

static Problem problem;

/* Merges one file that holds these texts. NULL leaves the cause in `problem`. */
static json_t *merge_texts(const char *first, const char *second, const char *threshold)
{
    int file = memfd_create("reports", 0);
    dprintf(file, "%s\n%s", first, second);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", file);
    json_t *report = merge_files((const char *[]){path}, 1, &problem);
    close(file);
    Thresholds *thresholds = allocate(1, sizeof *thresholds);
    assert_true(!threshold || thresholds_add(thresholds, threshold, NULL, false, &problem));
    if (report)
        verdict_add((Criteria){.thresholds = thresholds}, report);
    free(thresholds);
    return report;
}

static json_t *merge_two(const json_t *first, const json_t *second, const char *threshold)
{
    char *a = json_dumps(first, 0), *b = json_dumps(second, 0);
    json_t *report = merge_texts(a, b, threshold);
    free(a);
    free(b);
    return report;
}

static FakeRun *short_run(const char *line)
{
    FakeRun *run = fake_run_create(line);
    uint32_t bots = run->plan.stages[0].bots;
    run->results->started_at = 1700000000;
    fake_run_joins(run, bots, 30);
    fake_run_poll(run, 0, bots)->sums[SUM_LATE_TICKS] = 3;
    fake_run_hold(run, bots, 30);
    fake_run_report(run);
    return run;
}

static int by_size(const void *a, const void *b)
{
    return (*(const Micros *)a > *(const Micros *)b) - (*(const Micros *)a < *(const Micros *)b);
}

TEST(merged_percentiles_are_within_one_percent_of_those_of_the_pooled_samples)
{
    enum { NEAR = 50000, ALL = 53000 };
    static Micros samples[ALL];
    FakeRun *near = fake_run_create("a --bots 9"), *far = fake_run_create("b --bots 1");
    fake_run_joins(near, 9, 0);
    fake_run_joins(far, 1, 0);
    Rng rng = {7};
    for (int i = 0; i < ALL; i++) {
        samples[i] = (Micros)((i < NEAR ? 9000 : 150000) * exp(2.5 * rng_fraction(&rng)));
        histogram_add(&(i < NEAR ? near : far)->tally->times[TIME_RTT], samples[i]);
    }
    fake_run_hold(near, 9, 0);
    fake_run_hold(far, 1, 0);
    qsort(samples, ALL, sizeof *samples, by_size);

    static const double percentiles[] = {1, 50, 90, 94.5, 95, 99, 99.9, 100};
    for (size_t i = 0; i < COUNT_OF(percentiles); i++) {
        char threshold[32];
        snprintf(threshold, sizeof threshold, "rtt_ms.p%g>0", percentiles[i]);
        json_t *merged = merge_two(fake_run_report(near), fake_run_report(far), threshold);
        double pooled = (double)samples[(size_t)ceil(percentiles[i] * ALL / 100) - 1] / MILLISECOND;
        assert_near(field_number(field_item(merged, "thresholds", 0), "value"), pooled,
                    pooled / 100);
        assert_near(field_number(merged, "rtt_ms.count"), ALL, 0);
        json_decref(merged);
    }
    fake_run_destroy(near);
    fake_run_destroy(far);
}

TEST(counts_add_up_over_the_same_time_and_servers_are_matched_by_address)
{
    FakeRun *first = short_run("a --bots 4 --metrics a"),
            *second = short_run("a,b --bots 6 --metrics a");
    json_t *merged = merge_two(first->report, second->report, "bots.joined{stage:1,server:a}==7");
    assert_field(merged, "exit_code", 0);
    assert_field(merged, "bots.requested", 10);
    assert_field(merged, "duration_seconds", 1);
    assert_field(merged, "shots.fired", 40);
    assert_field(merged, "snapshots.per_bot_second", 30);
    /* Both polled the one server. */
    assert_field(merged, "server.late_ticks", 3);
    assert_field(field_item(merged, "targets", 1), "bots.joined", 3);
    assert_int_equal(field_length(merged, "series"), 2);
    assert_field(field_item(merged, "series", 1), "bots.playing", 10);
    assert_field(field_item(merged, "series", 1), "snapshots.per_bot_second", 30);
    assert_int_equal(field_length(merged, "warnings"), 1);
    assert_mentions(last_warning(merged), "cover only 1 of the 2");

    FakeRun *third = short_run("c --bots 5");
    json_t *again = merge_two(merged, third->report, NULL);
    assert_field(again, "bots.joined", 15);
    assert_int_equal(field_length(again, "generators"), 3);
    assert_null(merge_two(again, first->report, NULL));
    assert_mentions(problem.text, "the same run");
    json_decref(again);
    json_decref(merged);
    fake_run_destroy(first);
    fake_run_destroy(second);
    fake_run_destroy(third);
}

/* Takes the run. */
static int exit_code_beside_a_good_run(FakeRun *run, const char *threshold)
{
    FakeRun *good = short_run("a --bots 90");
    json_t *merged = merge_two(good->report, fake_run_report(run), threshold);
    int code = (int)field_number(merged, "exit_code");
    json_decref(merged);
    fake_run_destroy(good);
    fake_run_destroy(run);
    return code;
}

static FakeRun *run_with_a_drop(const char *line)
{
    FakeRun *run = short_run(line);
    failures_add(&run->tally->counts.dropped, REASON_KICKED, "b", "Out.");
    fake_run_hold(run, 10, 30);
    return run;
}

TEST(a_merge_passes_only_if_every_generators_load_ran_and_held)
{
    FakeRun *stopped = short_run("b");
    results_cut_short(stopped->results, FAULT_INTERRUPTED, "stopped.");
    assert_int_equal(exit_code_beside_a_good_run(stopped, NULL), EXIT_FAILED);
    assert_int_equal(exit_code_beside_a_good_run(short_run("b --threshold latency_ms.max<9"), NULL),
                     EXIT_THRESHOLD);
    assert_int_equal(exit_code_beside_a_good_run(run_with_a_drop("b --bots 10"), NULL),
                     EXIT_FAILED);
    assert_int_equal(
        exit_code_beside_a_good_run(run_with_a_drop("b --bots 10"), "bots.dropped<=1%"), EXIT_OK);
    assert_int_equal(exit_code_beside_a_good_run(
                         run_with_a_drop("b --bots 10 --threshold bots.dropped<2"), NULL),
                     EXIT_OK);
}

TEST(a_server_that_both_polled_has_the_most_that_either_saw_in_any_order)
{
    FakeRun *brief = short_run("a --metrics a"), *longer = short_run("a --metrics a");
    fake_run_poll(longer, 0, 1)->sums[SUM_LATE_TICKS] = 100;
    fake_run_hold(longer, 1, 30);
    fake_run_report(longer);
    FakeRun *both = short_run("a,b --bots 2 --metrics a --metrics b");
    json_t *merges[] = {merge_two(brief->report, longer->report, NULL),
                        merge_two(longer->report, brief->report, NULL),
                        merge_two(both->report, longer->report, NULL)};
    for (size_t i = 0; i < COUNT_OF(merges); i++) {
        assert_field(field_item(merges[i], "targets", 0), "server.late_ticks", 103);
        if (i < 2)
            assert_field(merges[i], "server.late_ticks", 103);
        else
            assert_mentions(json_string_value(field_item(merges[i], "warnings", 0)), "count twice");
        json_decref(merges[i]);
    }
    fake_run_destroy(brief);
    fake_run_destroy(longer);
    fake_run_destroy(both);
}

TEST(a_failure_survives_being_merged_again)
{
    FakeRun *runs[] = {short_run("a"), short_run("b"), short_run("c")};
    json_t *failed = merge_two(runs[0]->report, runs[1]->report, "latency_ms.max<1");
    json_t *again = merge_two(failed, runs[2]->report, NULL);
    assert_field(again, "exit_code", EXIT_THRESHOLD);
    json_decref(again);
    verdict_add_write_failure(runs[0]->report, "cannot write.");
    again = merge_two(runs[0]->report, runs[1]->report, NULL);
    assert_field(again, "exit_code", EXIT_FAILED);
    json_decref(again);
    json_decref(failed);
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        fake_run_destroy(runs[i]);
}

TEST(generators_that_ran_one_after_the_other_are_said_to_have)
{
    FakeRun *first = short_run("a"), *later = short_run("a");
    later->results->started_at += 3600;
    json_t *merged = merge_two(first->report, fake_run_report(later), NULL);
    assert_mentions(last_warning(merged), "for only 0 of 1 s");
    json_decref(merged);
    fake_run_destroy(first);
    fake_run_destroy(later);
}

TEST(what_cannot_be_merged_is_refused_with_its_cause)
{
    assert_null(merge_files((const char *[]){FIXTURES "0.1.0/report.json"}, 1, &problem));
    assert_mentions(problem.text, "has no histograms");
    static const char *const cases[][2] = {
        {"", "is empty"},
        {"\n\n{\"version\": 1", ":4 is not JSON"},
        {"[1]", "is not a report"},
        {"{\"version\": 2, \"exit_code\": 0}", "upgrade"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(merge_texts(cases[i][0], "", NULL));
        assert_mentions(problem.text, cases[i][1]);
    }
    FakeRun *run = short_run("a"), *search = short_run("a --find-capacity"),
            *other = short_run("a");
    assert_null(merge_two(run->report, search->report, NULL));
    assert_mentions(problem.text, "is a search");
    field_set_count(other->report, "latency_ms.count", 77);
    assert_null(merge_two(run->report, other->report, NULL));
    assert_mentions(problem.text, "damaged");
    fake_run_destroy(run);
    fake_run_destroy(search);
    fake_run_destroy(other);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void spoil(json_t *json, Rng *rng)
{
    for (size_t i = 0; i < json_array_size(json); i++)
        spoil(json_array_get(json, i), rng);
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        static const char *const values[] = {"-1",   "1e300", "9e15", "\"<script>\\u001b\"",
                                             "null", "[[1]]", "{}",   "true"};
        if (rng_between(rng, 0, 60) > 0)
            spoil(json_object_iter_value(at), rng);
        else
            json_object_iter_set_new(json, at,
                                     json_loads(values[rng_between(rng, 0, COUNT_OF(values) - 1)],
                                                JSON_DECODE_ANY, NULL));
    }
}

TEST(a_report_with_absurd_fields_is_refused_or_does_no_harm)
{
    FakeRun *first = short_run("a --metrics a"), *second = short_run("b");
    Rng rng = {1};
    int merges = 0;
    for (int i = 0; i < 50; i++) {
        json_t *spoilt = json_deep_copy(first->report);
        spoil(spoilt, &rng);
        json_t *merged = merge_two(spoilt, second->report, "latency_ms.p90{stage:*,server:*}<50");
        json_decref(spoilt);
        if (!merged)
            continue;
        merges++;
        char *texts[] = {printed(page_write, merged), printed(junit_write, merged)};
        for (size_t k = 0; k < COUNT_OF(texts); k++) {
            assert_true(!strstr(texts[k], "<script") && !strchr(texts[k], '\033'));
            free(texts[k]);
        }
        json_decref(merged);
    }
    assert_true(merges > 5);
    fake_run_destroy(first);
    fake_run_destroy(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merged_percentiles_are_within_one_percent_of_those_of_the_pooled_samples),
        cmocka_unit_test(counts_add_up_over_the_same_time_and_servers_are_matched_by_address),
        cmocka_unit_test(a_merge_passes_only_if_every_generators_load_ran_and_held),
        cmocka_unit_test(a_server_that_both_polled_has_the_most_that_either_saw_in_any_order),
        cmocka_unit_test(a_failure_survives_being_merged_again),
        cmocka_unit_test(generators_that_ran_one_after_the_other_are_said_to_have),
        cmocka_unit_test(what_cannot_be_merged_is_refused_with_its_cause),
        cmocka_unit_test(a_report_with_absurd_fields_is_refused_or_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
