#include "client/bots/load/run.h"

#include "client/bots/load/monitor.h"
#include "client/bots/load/worker_pool.h"
#include "client/bots/report/progress.h"
#include "client/bots/results/capacity.h"
#include "client/bots/results/report.h"
#include "client/bots/verdict/verdict.h"
#include "common/base/clock.h"

#include <stdlib.h>
#include <string.h>

#define HEADCOUNT_INTERVAL (20 * MILLISECOND)

struct LoadRun {
    const Plan *plan;
    Results *results;
    Criteria criteria;
    WorkerPool *workers;
    Monitor *monitors[MAX_TARGETS];
    uint32_t monitor_count;
    Measurements *measurements;
    Progress progress;
    LoadProfile profile;
    Headcount headcount;
    Micros epoch, next_second;
    Micros recorded_until, recorded_cpu;
};

void run_destroy(LoadRun *run)
{
    if (run->workers)
        worker_pool_destroy(run->workers);
    for (uint32_t i = 0; i < run->monitor_count; i++)
        monitor_destroy(run->monitors[i]);
    measurements_destroy(run->measurements);
    free(run);
}

static bool create_monitors(LoadRun *run, Problem *problem)
{
    for (uint32_t i = 0; i < run->plan->metrics_count; i++) {
        run->monitors[i] = monitor_create(run->plan, i, &run->results->polled[i], problem);
        if (!run->monitors[i])
            return false;
        run->monitor_count++;
        for (uint32_t k = 0; k < i; k++)
            if (strcmp(run->results->polled[k].key, run->results->polled[i].key) == 0)
                return problem_set(problem, "--metrics names two servers with one key, and the "
                                            "bots cannot tell them apart: give each server once.");
    }
    return true;
}

LoadRun *run_create(Results *results, Criteria criteria, Problem *problem)
{
    const Plan *plan = results->plan;
    LoadRun *run = allocate(1, sizeof *run);
    *run = (LoadRun){.plan = plan,
                     .results = results,
                     .criteria = criteria,
                     .measurements = measurements_create(plan),
                     .progress = progress_start(plan)};
    run->workers = create_monitors(run, problem) ? worker_pool_create(plan, problem) : NULL;
    if (!run->workers) {
        run_destroy(run);
        return NULL;
    }
    Micros now = clock_now();
    run->profile =
        load_profile_start(plan->stages[0], plan->probes, plan->warmup_ms * MILLISECOND, now);
    run->epoch = run->recorded_until = now;
    run->next_second = now + SECOND;
    run->recorded_cpu = clock_cpu();
    for (uint32_t i = 0; i < run->monitor_count; i++)
        monitor_start(run->monitors[i], now);
    return run;
}

/* Call it before the phase changes, so that no measurement spans two phases. */
static void record_measurements(LoadRun *run)
{
    Measurements *measurements = run->measurements;
    worker_pool_collect(run->workers, measurements);
    Micros now = clock_now(), cpu = clock_cpu();
    measurements->generator.counts.sums[SUM_CPU_US] = (uint64_t)(cpu - run->recorded_cpu);
    for (uint32_t i = 0; i < run->monitor_count; i++)
        monitor_collect(run->monitors[i], &measurements->polled[i]);
    results_record(run->results, run->profile.phase, now - run->recorded_until, measurements);
    run->recorded_until = now;
    run->recorded_cpu = cpu;
}

static bool is_under_way(const LoadRun *run)
{
    return run->profile.phase > PHASE_PROBE && run->profile.phase < PHASE_LEAVE;
}

static void end_second(LoadRun *run)
{
    record_measurements(run);
    SeriesPoint point = results_end_second(run->results, run->profile.phase, run->headcount);
    /* A run that cannot start says so in one line, with nothing before it. */
    if (is_under_way(run))
        progress_show(&run->progress, &point, &run->profile, run->recorded_until);
    run->next_second = run->recorded_until + SECOND - (run->recorded_until - run->epoch) % SECOND;
}

static void leave(LoadRun *run)
{
    load_profile_enter(&run->profile, PHASE_LEAVE, run->recorded_until);
}

static bool may_abort(const Plan *plan)
{
    for (uint32_t i = 0; i < plan->thresholds.count; i++)
        if (plan->thresholds.items[i].aborts)
            return !plan->find_capacity;
    return false;
}

static void abort_if_failed(LoadRun *run)
{
    if (!may_abort(run->plan) || !is_under_way(run))
        return;
    json_t *report = report_so_far(run->results);
    LoadVerdict verdict =
        verdict_so_far(run->criteria, report, run->plan->abort_delay_ms * MILLISECOND);
    json_decref(report);
    if (!verdict.fault)
        return;
    results_cut_short(run->results, verdict.fault, "the run was aborted after %.0f s, because %s",
                      seconds_of(run->results->elapsed), verdict.cause.text);
    leave(run);
}

static bool has_no_bot_left(const Subtotal *subtotal)
{
    return subtotal->headcount.wanted > 0 &&
           subtotal->headcount.failed == subtotal->headcount.wanted;
}

/* Names the first refusal of the stage, or else its first drop. */
static void cut_short_by_failure(Results *results, const Subtotal *subtotal, const char *lead)
{
    const Counters *counts = &subtotal->stage.whole.counts;
    bool refused = counts->refused.count > 0;
    results_cut_short(results, refused ? FAULT_REFUSALS : FAULT_DROPS, "%s%s %s", lead,
                      refused ? "could not join" : "lost the place on",
                      (refused ? &counts->refused : &counts->dropped)->first.text);
}

/* No threshold can make a pass of a stage in which a server was left without any of its load. */
static void complete_stage(LoadRun *run)
{
    Results *results = run->results;
    results->stage_completed = true;
    for (const Subtotal *target = results->targets;
         target < results->targets + run->plan->target_count; target++) {
        if (!has_no_bot_left(target) || run->plan->find_capacity)
            continue;
        results->stage_completed = false;
        Problem lead;
        problem_set(&lead, "no bot was left%s after %.0f s: they ",
                    has_no_bot_left(&results->all) ? "" : " on one server",
                    seconds_of(results->elapsed));
        cut_short_by_failure(results, target, lead.text);
    }
}

/* Returns false if there is no next stage. The last one stays open, for the bots' last answers. */
static bool choose_next_stage(LoadRun *run, LoadStage *next)
{
    Results *results = run->results;
    if (run->plan->find_capacity) {
        LoadVerdict verdict;
        *next = results->stage;
        next->bots = capacity_judge(results, run->criteria, &verdict);
        progress_print_step(&run->progress, results->stage.bots, &verdict);
        return next->bots > 0;
    }
    size_t begun = json_array_size(results->past_stages) + 1;
    if (begun == run->plan->stage_count)
        return false;
    results_end_stage(results, report_of_stage(results));
    *next = run->plan->stages[begun];
    return true;
}

static void end_stage(LoadRun *run)
{
    complete_stage(run);
    LoadStage next;
    if (!choose_next_stage(run, &next)) {
        leave(run);
        return;
    }
    results_begin_stage(run->results, next);
    load_profile_begin_stage(&run->profile, next, run->recorded_until);
    /* Lower the wanted count first, or failed bots that are no longer wanted would retry. */
    worker_pool_call(run->workers, load_profile_wanted(&run->profile, run->recorded_until));
    worker_pool_retry_failed(run->workers);
}

static void enter(LoadRun *run, LoadPhase phase)
{
    record_measurements(run);
    if (phase == PHASE_HELD) {
        end_stage(run);
        return;
    }
    /* Only a probe that has failed leads straight there. */
    if (phase == PHASE_LEAVE)
        cut_short_by_failure(run->results, &run->results->all, "");
    load_profile_enter(&run->profile, phase, run->recorded_until);
}

static void finish(LoadRun *run)
{
    for (uint32_t i = 0; i < run->monitor_count; i++)
        monitor_stop(run->monitors[i]);
    end_second(run);
    if (run->plan->find_capacity)
        capacity_finish(run->results);
    progress_erase(&run->progress);
}

Micros run_advance(LoadRun *run)
{
    LoadProfile *profile = &run->profile;
    Micros now;
    for (;;) {
        now = clock_now();
        run->headcount = worker_pool_call(run->workers, load_profile_wanted(profile, now));
        if (now >= run->next_second) {
            end_second(run);
            abort_if_failed(run);
            continue;
        }
        LoadPhase next = load_profile_next(profile, run->headcount, now);
        if (next == profile->phase)
            break;
        if (next == PHASE_OVER) {
            finish(run);
            return NEVER;
        }
        enter(run, next);
    }
    Micros due = load_profile_awaits_bots(profile) ? now + HEADCOUNT_INTERVAL
                                                   : load_profile_deadline(profile);
    return MIN(due, run->next_second);
}

void run_interrupt(LoadRun *run, int signal_number)
{
    Results *results = run->results;
    if (results->interrupted)
        worker_pool_hurry(run->workers);
    results->interrupted = true;
    if (run->profile.phase == PHASE_LEAVE)
        return;
    record_measurements(run);
    /* A signal is how a hold with no duration is meant to end. */
    if (run->profile.phase == PHASE_HOLD && run->profile.stage.hold == NEVER)
        complete_stage(run);
    else if (results->all.headcount.admitted < results->stage.bots &&
             run->profile.phase < PHASE_WARMUP)
        results_cut_short(results, FAULT_INTERRUPTED,
                          "the run was stopped by SIG%s when only %u of %u bots had joined.",
                          sigabbrev_np(signal_number), results->all.headcount.admitted,
                          results->stage.bots);
    else
        results_cut_short(results, FAULT_INTERRUPTED,
                          "the run was stopped by SIG%s after %.0f s, before its end.",
                          sigabbrev_np(signal_number), seconds_of(results->elapsed));
    leave(run);
}
