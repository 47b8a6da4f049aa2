#include "client/bots/load/run.h"

#include "client/bots/load/monitor.h"
#include "client/bots/load/worker_pool.h"
#include "client/bots/report/progress.h"
#include "client/bots/results/capacity.h"
#include "common/base/clock.h"

#include <stdlib.h>

#define HEADCOUNT_INTERVAL (20 * MILLISECOND)

struct LoadRun {
    const Plan *plan;
    Results *results;
    WorkerPool *workers;
    Monitor *monitor; /* only with --metrics */
    Progress progress;
    LoadProfile profile;
    Headcount headcount;
    Micros epoch, next_second;
    Micros recorded_until, recorded_cpu;
};

LoadRun *run_create(Results *results, Problem *problem)
{
    const Plan *plan = results->plan;
    Monitor *monitor = plan->has_metrics ? monitor_create(plan, problem) : NULL;
    if (plan->has_metrics && !monitor)
        return NULL;
    WorkerPool *workers = worker_pool_create(plan, problem);
    if (!workers) {
        if (monitor)
            monitor_destroy(monitor);
        return NULL;
    }
    Micros now = clock_now();
    LoadRun *run = allocate(1, sizeof *run);
    *run = (LoadRun){
        .plan = plan,
        .results = results,
        .workers = workers,
        .monitor = monitor,
        .progress = progress_start(plan),
        .profile = load_profile_start(plan->stages[0], plan->target_count,
                                      plan->warmup_ms * MILLISECOND, now),
        .epoch = now,
        .next_second = now + SECOND,
        .recorded_until = now,
        .recorded_cpu = clock_cpu(),
    };
    if (monitor)
        monitor_start(monitor, now);
    return run;
}

void run_destroy(LoadRun *run)
{
    worker_pool_destroy(run->workers);
    if (run->monitor)
        monitor_destroy(run->monitor);
    free(run);
}

/* Call it before the phase changes, so that no measurement spans two phases. */
static void record_measurements(LoadRun *run)
{
    Tally *tallies = allocate(run->plan->target_count, sizeof *tallies);
    worker_pool_collect(run->workers, tallies);
    Micros now = clock_now(), cpu = clock_cpu();
    Counters shared = {.sums[SUM_CPU_US] = (uint64_t)(cpu - run->recorded_cpu)};
    if (run->monitor)
        monitor_collect(run->monitor, &shared);
    results_record(run->results, run->profile.phase, now - run->recorded_until, &shared, tallies);
    run->recorded_until = now;
    run->recorded_cpu = cpu;
    free(tallies);
}

static void end_second(LoadRun *run)
{
    record_measurements(run);
    SeriesPoint point = results_end_second(run->results, run->profile.phase, run->headcount);
    /* A run that cannot start says so in one line, with nothing before it. */
    if (run->profile.phase > PHASE_PROBE && run->profile.phase < PHASE_LEAVE)
        progress_show(&run->progress, &point, &run->profile, run->recorded_until);
    run->next_second = run->recorded_until + SECOND - (run->recorded_until - run->epoch) % SECOND;
}

/* Returns false if there is no next stage. */
static bool choose_next_stage(LoadRun *run, StageResult *last, LoadStage *next)
{
    uint32_t done = run->results->stage_count;
    if (run->plan->find_capacity) {
        *next = last->stage;
        next->bots = capacity_judge(run->results, last);
        progress_print_step(&run->progress, last);
        return next->bots > 0;
    }
    if (done < run->plan->stage_count)
        *next = run->plan->stages[done];
    return done < run->plan->stage_count;
}

static void enter(LoadRun *run, LoadPhase phase)
{
    record_measurements(run);
    if (phase != PHASE_HELD && phase != PHASE_LEAVE) {
        load_profile_enter(&run->profile, phase, run->recorded_until);
        return;
    }
    StageResult *last = results_end_stage(run->results, run->profile.stage, run->headcount);
    LoadStage next;
    if (phase == PHASE_HELD && choose_next_stage(run, last, &next)) {
        load_profile_begin_stage(&run->profile, next, run->recorded_until);
        /* Lower the wanted count first, or failed bots that are no longer wanted would retry. */
        worker_pool_call(run->workers, load_profile_wanted(&run->profile, run->recorded_until));
        worker_pool_retry_failed(run->workers);
    } else {
        load_profile_enter(&run->profile, PHASE_LEAVE, run->recorded_until);
    }
}

static void finish(LoadRun *run)
{
    if (run->monitor)
        monitor_stop(run->monitor);
    end_second(run);
    progress_erase(&run->progress);
}

Micros run_advance(LoadRun *run)
{
    LoadProfile *profile = &run->profile;
    Micros now;
    for (;;) {
        now = clock_now();
        run->headcount = worker_pool_call(run->workers, load_profile_wanted(profile, now));
        if (now >= run->next_second)
            end_second(run);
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

void run_interrupt(LoadRun *run)
{
    if (run->profile.phase == PHASE_LEAVE) {
        worker_pool_hurry(run->workers);
        return;
    }
    Results *results = run->results;
    results->interrupted = true;
    run->headcount = worker_pool_call(run->workers, run->headcount.wanted);
    enter(run, PHASE_LEAVE);
    LoadVerdict *verdict = &results->stages[results->stage_count - 1].verdict;
    verdict->fault = FAULT_INTERRUPTED;
    problem_set(&verdict->cause, "the search was stopped.");
}
