#include "client/bots/run.h"

#include "client/bots/capacity.h"
#include "client/bots/crew.h"
#include "client/bots/monitor.h"
#include "client/bots/report/progress.h"
#include "common/base/clock.h"

#include <stdlib.h>

#define HEADCOUNT_INTERVAL (20 * MILLISECOND)

struct Run {
    const Plan *plan;
    Results *results;
    Crew *crew;
    Monitor *monitor; /* only with --metrics */
    Progress progress;
    Course course;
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
    Crew *crew = crew_create(plan, problem);
    if (!crew) {
        if (monitor)
            monitor_destroy(monitor);
        return NULL;
    }
    Micros now = clock_now();
    Run *run = allocate(1, sizeof *run);
    *run = (Run){
        .plan = plan,
        .results = results,
        .crew = crew,
        .monitor = monitor,
        .progress = progress_start(plan),
        .course =
            course_start(plan->stages[0], plan->target_count, plan->warmup_ms * MILLISECOND, now),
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
    crew_destroy(run->crew);
    if (run->monitor)
        monitor_destroy(run->monitor);
    free(run);
}

/* Call it before the phase changes, so that no piece lies across two. */
static void book(Run *run)
{
    Tally *tallies = allocate(run->plan->target_count, sizeof *tallies);
    crew_hand_over(run->crew, tallies);
    Micros now = clock_now(), cpu = clock_cpu();
    Counts shared = {.sums[SUM_CPU_US] = (uint64_t)(cpu - run->booked_cpu)};
    if (run->monitor)
        monitor_hand_over(run->monitor, &shared);
    results_book(run->results, run->course.phase, now - run->booked_until, &shared, tallies);
    run->booked_until = now;
    run->booked_cpu = cpu;
    free(tallies);
}

static void end_second(Run *run)
{
    book(run);
    Moment moment = results_end_second(run->results, run->course.phase, run->headcount);
    /* A run that cannot start says so in one line, with nothing before it. */
    if (run->course.phase > PHASE_SCOUT && run->course.phase < PHASE_LEAVE)
        progress_show(&run->progress, &moment, &run->course, run->booked_until);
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

static void enter(Run *run, Phase phase)
{
    book(run);
    if (phase != PHASE_HELD && phase != PHASE_LEAVE) {
        course_enter(&run->course, phase, run->booked_until);
        return;
    }
    StageResult *last = results_end_stage(run->results, run->course.stage, run->headcount);
    LoadStage next;
    if (phase == PHASE_HELD && choose_next_stage(run, last, &next)) {
        course_begin_stage(&run->course, next, run->booked_until);
        /* Those that are no longer wanted must hear it before they are given another try. */
        crew_call(run->crew, course_wanted(&run->course, run->booked_until));
        crew_revive(run->crew);
    } else {
        course_enter(&run->course, PHASE_LEAVE, run->booked_until);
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
    Course *course = &run->course;
    Micros now;
    for (;;) {
        now = clock_now();
        run->headcount = crew_call(run->crew, course_wanted(course, now));
        if (now >= run->next_second)
            end_second(run);
        Phase next = course_next(course, run->headcount, now);
        if (next == course->phase)
            break;
        if (next == PHASE_OVER) {
            finish(run);
            return NEVER;
        }
        enter(run, next);
    }
    Micros due = course_awaits_bots(course) ? now + HEADCOUNT_INTERVAL : course_deadline(course);
    return MIN(due, run->next_second);
}

void run_interrupt(Run *run)
{
    if (run->course.phase == PHASE_LEAVE) {
        crew_hurry(run->crew);
        return;
    }
    Results *results = run->results;
    results->interrupted = true;
    run->headcount = crew_call(run->crew, run->headcount.wanted);
    enter(run, PHASE_LEAVE);
    Verdict *verdict = &results->stages[results->stage_count - 1].verdict;
    verdict->fault = FAULT_INTERRUPTED;
    problem_set(&verdict->cause, "the search was stopped.");
}
