#include "client/bots/load/run.h"

#include "client/bots/load/monitor.h"
#include "client/bots/load/worker_pool.h"
#include "client/bots/report/progress.h"
#include "client/bots/stats/capacity.h"
#include "common/base/clock.h"

#include <stdlib.h>

#define HEADCOUNT_INTERVAL (20 * MILLISECOND)

struct Run {
    const Plan *plan;
    Results *results;
    WorkerPool *workers;
    Monitor *monitor; /* only with --metrics */
    Progress progress;
    LoadProfile profile;
    Headcount headcount;
    Micros epoch, next_second;
    Micros booked_until, booked_cpu;
};

Run *run_create(Results *results, Problem *problem)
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
    Run *run = allocate(1, sizeof *run);
    *run = (Run){
        .plan = plan,
        .results = results,
        .workers = workers,
        .monitor = monitor,
        .progress = progress_start(plan),
        .profile = load_profile_start(plan->stages[0], plan->target_count,
                                      plan->warmup_ms * MILLISECOND, now),
        .epoch = now,
        .next_second = now + SECOND,
        .booked_until = now,
        .booked_cpu = clock_cpu(),
    };
    if (monitor)
        monitor_start(monitor, now);
    return run;
}

void run_destroy(Run *run)
{
    worker_pool_destroy(run->workers);
    if (run->monitor)
        monitor_destroy(run->monitor);
    free(run);
}

/* Call it before the phase changes, so that no piece lies across two. */
static void book(Run *run)
{
    Tally *tallies = allocate(run->plan->target_count, sizeof *tallies);
    worker_pool_hand_over(run->workers, tallies);
    Micros now = clock_now(), cpu = clock_cpu();
    Counts shared = {.sums[SUM_CPU_US] = (uint64_t)(cpu - run->booked_cpu)};
    if (run->monitor)
        monitor_hand_over(run->monitor, &shared);
    results_book(run->results, run->profile.phase, now - run->booked_until, &shared, tallies);
    run->booked_until = now;
    run->booked_cpu = cpu;
    free(tallies);
}

static void end_second(Run *run)
{
    book(run);
    Moment moment = results_end_second(run->results, run->profile.phase, run->headcount);
    /* A run that cannot start says so in one line, with nothing before it. */
    if (run->profile.phase > PHASE_SCOUT && run->profile.phase < PHASE_LEAVE)
        progress_show(&run->progress, &moment, &run->profile, run->booked_until);
    run->next_second = run->booked_until + SECOND - (run->booked_until - run->epoch) % SECOND;
}

/* False if there is none. */
static bool choose_next_stage(Run *run, StageResult *last, LoadStage *next)
{
    uint32_t done = run->results->stage_count;
    if (run->plan->find_capacity) {
        *next = last->stage;
        next->bots = capacity_judge(run->results, last);
        progress_tell_step(&run->progress, last);
        return next->bots > 0;
    }
    if (done < run->plan->stage_count)
        *next = run->plan->stages[done];
    return done < run->plan->stage_count;
}

static void enter(Run *run, LoadPhase phase)
{
    book(run);
    if (phase != PHASE_HELD && phase != PHASE_LEAVE) {
        load_profile_enter(&run->profile, phase, run->booked_until);
        return;
    }
    StageResult *last = results_end_stage(run->results, run->profile.stage, run->headcount);
    LoadStage next;
    if (phase == PHASE_HELD && choose_next_stage(run, last, &next)) {
        load_profile_begin_stage(&run->profile, next, run->booked_until);
        /* Those that are no longer wanted must hear it before they are given another try. */
        worker_pool_call(run->workers, load_profile_wanted(&run->profile, run->booked_until));
        worker_pool_revive(run->workers);
    } else {
        load_profile_enter(&run->profile, PHASE_LEAVE, run->booked_until);
    }
}

static void finish(Run *run)
{
    if (run->monitor)
        monitor_stop(run->monitor);
    end_second(run);
    progress_erase(&run->progress);
}

Micros run_advance(Run *run)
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

void run_interrupt(Run *run)
{
    if (run->profile.phase == PHASE_LEAVE) {
        worker_pool_hurry(run->workers);
        return;
    }
    Results *results = run->results;
    results->interrupted = true;
    run->headcount = worker_pool_call(run->workers, run->headcount.wanted);
    enter(run, PHASE_LEAVE);
    Verdict *verdict = &results->stages[results->stage_count - 1].verdict;
    verdict->fault = FAULT_INTERRUPTED;
    problem_set(&verdict->cause, "the search was stopped.");
}
