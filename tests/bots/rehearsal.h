/* Plans from command lines, and results from made-up seconds: a run with no bots and no clock. */
#pragma once

#include "client/bots/report/field.h"
#include "client/bots/report/report.h"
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

typedef struct Rehearsal {
    Plan plan;
    Results *results;
    Tally tally;    /* of the one server, for the next second */
    bool silent;    /* it sends no snapshots */
    json_t *report; /* after rehearsal_report */
} Rehearsal;

static inline Rehearsal *rehearsal_create(const char *line)
{
    Rehearsal *rehearsal = allocate(1, sizeof *rehearsal);
    assert_string_equal(read_plan(&rehearsal->plan, line), "");
    rehearsal->results = results_create(&rehearsal->plan);
    return rehearsal;
}

static inline void rehearsal_destroy(Rehearsal *rehearsal)
{
    json_decref(rehearsal->report);
    results_destroy(rehearsal->results);
    free(rehearsal);
}

/* A second in which each bot gets 30 snapshots and fires twice, and one command takes so long. */
static inline void rehearse_second(Rehearsal *rehearsal, LoadPhase phase, uint32_t bots,
                                   int latency_ms)
{
    Tally *tally = &rehearsal->tally;
    tally->counts.sums[SUM_BOT_US] = (uint64_t)(bots * SECOND);
    tally->counts.sums[SUM_SNAPSHOTS] = rehearsal->silent ? 0 : 30 * bots;
    tally->counts.sums[SUM_SHOTS_FIRED] = 2 * bots;
    histogram_add(&tally->times[TIME_LATENCY], latency_ms * MILLISECOND);
    results_book(rehearsal->results, phase, SECOND, &(Counts){0}, tally);
    results_end_second(rehearsal->results, phase,
                       (Headcount){.wanted = bots, .admitted = bots, .connected = bots});
    tally_clear(tally);
}

static inline void rehearse_joins(Rehearsal *rehearsal, uint32_t bots, int latency_ms)
{
    rehearsal->tally.counts.sums[SUM_FIRST_JOINS] = bots;
    rehearse_second(rehearsal, PHASE_RAMP, bots, latency_ms);
}

/* One second of holding, and the stage's end. */
static inline StageResult *rehearse_hold(Rehearsal *rehearsal, uint32_t bots, int latency_ms)
{
    rehearse_second(rehearsal, PHASE_HOLD, bots, latency_ms);
    return results_end_stage(rehearsal->results, (LoadStage){.bots = bots},
                             (Headcount){.admitted = bots});
}

static inline const json_t *rehearsal_report(Rehearsal *rehearsal)
{
    return rehearsal->report = report_of_run(rehearsal->results);
}
