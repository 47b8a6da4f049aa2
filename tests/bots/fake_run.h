/* Plans from command lines, and results from made-up seconds: a run with no bots and no clock. */
#pragma once

#include "client/bots/report/report.h"
#include "client/bots/stats/field.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

/* `line` is the arguments, with spaces between. Gives "" or the problem. */
static inline const char *read_plan(Plan *plan, const char *line)
{
    static Problem problem;
    char *words = strdup(line), *argv[OPTIONS_MAX_FLAGS] = {"arcfire-bots"};
    int argc = 1;
    for (char *rest = words, *word; (word = strtok_r(rest, " ", &rest));)
        argv[argc++] = word;
    OptionGroup groups[PLAN_GROUPS];
    Options options;
    bool read = options_read(&options, plan_describe(plan, groups), argc, argv, &problem) &&
                plan_complete(plan, &options, &problem);
    free(words);
    return read ? "" : problem.text;
}

#define assert_mentions(text, part) test_mentions(text, part, __FILE__, __LINE__)

static inline void test_mentions(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in: %s\n", part, text);
        _fail(file, line);
    }
}

typedef struct FakeRun {
    Plan plan;
    Results *results;
    Tally tally;    /* of the one server, for the next second */
    bool silent;    /* it sends no snapshots */
    json_t *report; /* after fake_run_report */
} FakeRun;

static inline FakeRun *fake_run_create(const char *line)
{
    FakeRun *run = allocate(1, sizeof *run);
    assert_string_equal(read_plan(&run->plan, line), "");
    run->results = results_create(&run->plan);
    return run;
}

static inline void fake_run_destroy(FakeRun *run)
{
    json_decref(run->report);
    results_destroy(run->results);
    free(run);
}

/* A second in which each bot gets 30 snapshots and fires twice, and one command takes so long. */
static inline void fake_run_second(FakeRun *run, LoadPhase phase, uint32_t bots, int latency_ms)
{
    Tally *tally = &run->tally;
    tally->counts.sums[SUM_BOT_US] = (uint64_t)(bots * SECOND);
    tally->counts.sums[SUM_SNAPSHOTS] = run->silent ? 0 : 30 * bots;
    tally->counts.sums[SUM_SHOTS_FIRED] = 2 * bots;
    histogram_add(&tally->times[TIME_LATENCY], latency_ms * MILLISECOND);
    results_record(run->results, phase, SECOND, &(Counters){0}, tally);
    results_end_second(run->results, phase,
                       (Headcount){.wanted = bots, .admitted = bots, .connected = bots});
    tally_clear(tally);
}

static inline void fake_run_joins(FakeRun *run, uint32_t bots, int latency_ms)
{
    run->tally.counts.sums[SUM_FIRST_JOINS] = bots;
    fake_run_second(run, PHASE_RAMP, bots, latency_ms);
}

/* One second of holding, and the stage's end. */
static inline StageResult *fake_run_hold(FakeRun *run, uint32_t bots, int latency_ms)
{
    fake_run_second(run, PHASE_HOLD, bots, latency_ms);
    return results_end_stage(run->results, (LoadStage){.bots = bots},
                             (Headcount){.admitted = bots});
}

static inline const json_t *fake_run_report(FakeRun *run)
{
    return run->report = report_of_run(run->results);
}
