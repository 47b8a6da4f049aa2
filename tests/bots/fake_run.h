/* Plans from command lines, and results from made-up seconds: a run with no bots and no clock. */
#pragma once

#include "client/bots/plan/plan_reader.h"
#include "client/bots/results/report.h"
#include "client/bots/stats/field.h"
#include "client/bots/verdict/baseline.h"
#include "client/bots/verdict/validation.h"
#include "client/bots/verdict/verdict.h"
#include "common/base/text.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

#define FIXTURES SOURCE_DIR "/tests/fixtures/"

static inline bool check_criteria(Plan *plan, const json_t *baseline, Problem *problem)
{
    Results *results = results_create(plan);
    json_t *outline = report_so_far(results);
    bool valid =
        (!baseline || baseline_add_thresholds(baseline, outline, &plan->thresholds, problem)) &&
        criteria_check((Criteria){&plan->thresholds, baseline}, outline, problem);
    json_decref(outline);
    results_destroy(results);
    return valid;
}

/* `line` is the arguments, with spaces between. Gives "" or the problem. */
static inline const char *read_plan_against(Plan *plan, const char *line, const json_t *baseline)
{
    static Problem problem;
    char *words = strdup(line), *argv[OPTIONS_MAX_FLAGS] = {"arcfire-bots"};
    int argc = 1;
    for (char *rest = words, *word; (word = strtok_r(rest, " ", &rest));)
        argv[argc++] = word;
    OptionGroup tables[PLAN_TABLES];
    Options options;
    bool read = options_read(&options, plan_describe(plan, tables), argc, argv, &problem) &&
                plan_complete(plan, &options, &problem) && check_criteria(plan, baseline, &problem);
    free(words);
    return read ? "" : problem.text;
}

static inline const char *read_plan(Plan *plan, const char *line)
{
    return read_plan_against(plan, line, NULL);
}

#define assert_mentions(text, part) test_mentions(text, part, __FILE__, __LINE__)
#define assert_field(report, path, expected) \
    assert_near(field_number(report, path), expected, abs((int)(100 * (expected))) * 0.0001)

static inline void test_mentions(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in: %s\n", part, text);
        _fail(file, line);
    }
}

static inline char *printed(void (*print)(FILE *out, const json_t *report), const json_t *report)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    print(out, report);
    fclose(out);
    return text;
}

typedef struct FakeRun {
    Plan plan;
    Criteria criteria;
    Results *results;
    Measurements *next; /* for the next second */
    Tally *tally;       /* of that, the first group's on the first server */
    uint32_t failed;    /* of the bots that are wanted, so many are out of the game */
    bool silent;        /* no server sends anything */
    json_t *report;     /* after fake_run_report */
} FakeRun;

/* Each server has a key of its own, and --metrics names them in order. */
static inline FakeRun *fake_run_create_against(const char *line, const json_t *baseline)
{
    FakeRun *run = allocate(1, sizeof *run);
    assert_string_equal(read_plan_against(&run->plan, line, baseline), "");
    run->criteria = (Criteria){&run->plan.thresholds, baseline};
    run->results = results_create(&run->plan);
    run->next = measurements_create(&run->plan);
    run->tally = &run->next->samples[0].tally;
    for (uint32_t i = 0; i < run->plan.target_count; i++) {
        text_copy(run->next->samples[i].server.key, KEY_TEXT_SIZE, run->plan.targets[i].label);
        text_copy(run->results->polled[i].key, KEY_TEXT_SIZE, run->plan.targets[i].label);
    }
    return run;
}

static inline FakeRun *fake_run_create(const char *line)
{
    return fake_run_create_against(line, NULL);
}

static inline void fake_run_destroy(FakeRun *run)
{
    json_decref(run->report);
    measurements_destroy(run->next);
    results_destroy(run->results);
    free(run);
}

static inline BotSample *fake_run_sample_of(FakeRun *run, uint32_t bot)
{
    return &run->next->samples[sample_position(&run->plan, run->plan.assignments[bot])];
}

/* A second in which each bot gets 30 snapshots and fires twice, and one command takes so long. */
static inline void fake_run_second(FakeRun *run, LoadPhase phase, uint32_t bots, int latency_ms)
{
    for (uint32_t i = 0; i < bots; i++) {
        BotSample *sample = fake_run_sample_of(run, i);
        bool is_in = i < bots - run->failed;
        headcount_add(&sample->headcount,
                      (Headcount){.wanted = 1, .admitted = is_in, .failed = !is_in});
        sample->tally.counts.sums[SUM_BOT_US] += is_in ? SECOND : 0;
        sample->tally.counts.sums[SUM_SNAPSHOTS] += is_in && !run->silent ? 30 : 0;
        sample->tally.counts.sums[SUM_SHOTS_FIRED] += is_in ? 2 : 0;
    }
    if (!run->silent) {
        histogram_add(&run->tally->times[TIME_LATENCY], latency_ms * MILLISECOND);
        histogram_add(&run->tally->times[TIME_GAP], 33 * MILLISECOND);
    }
    results_record(run->results, phase, SECOND, run->next);
    results_end_second(run->results, phase,
                       (Headcount){.wanted = bots, .admitted = bots, .connected = bots});
}

static inline void fake_run_joins(FakeRun *run, uint32_t bots, int latency_ms)
{
    for (uint32_t i = 0; i < bots - run->failed; i++) {
        fake_run_sample_of(run, i)->tally.counts.sums[SUM_FIRST_JOINS]++;
        fake_run_sample_of(run, i)->tally.counts.sums[SUM_JOINS]++;
    }
    fake_run_second(run, PHASE_RAMP, bots, latency_ms);
}

/* The last second of a stage's hold. */
static inline void fake_run_hold(FakeRun *run, uint32_t bots, int latency_ms)
{
    fake_run_second(run, PHASE_HOLD, bots, latency_ms);
    run->results->stage_completed = true;
}

static inline void fake_run_next_stage(FakeRun *run, uint32_t bots)
{
    if (run->results->in_stage)
        results_end_stage(run->results, report_of_stage(run->results));
    results_begin_stage(run->results, (LoadStage){.bots = bots});
}

/* In the next second, that server answers a poll. */
static inline Counters *fake_run_poll(FakeRun *run, uint32_t server, uint32_t players)
{
    Counters *counts = &run->next->polled[server];
    counts->sums[SUM_POLLS] = 1;
    counts->sums[SUM_SERVER_SPAN_US] = SECOND;
    counts->sums[SUM_SERVER_PLAYER_US] = (uint64_t)(players * SECOND);
    counts->peaks[PEAK_PLAYERS] = players;
    return counts;
}

static inline json_t *fake_run_report(FakeRun *run)
{
    json_decref(run->report);
    run->report = report_of_run(run->results);
    verdict_add(run->criteria, run->report);
    return run->report;
}

static inline int fake_run_exit_code(FakeRun *run)
{
    int code = (int)field_number(fake_run_report(run), "exit_code");
    fake_run_destroy(run);
    return code;
}

static inline const char *last_warning(const json_t *report)
{
    const char *text =
        json_string_value(field_item(report, "warnings", field_length(report, "warnings") - 1));
    return text ? text : "";
}
