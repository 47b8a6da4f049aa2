#include "client/bots/loop.h"

#include "client/bots/swarm.h"

#include <sys/resource.h>
#include <uv.h>

/* Beside the bots' sockets: the standard streams, the report and libuv's own. */
enum { SPARE_FILES = 32 };

static bool raise_file_limit(const Plan *plan, Problem *problem)
{
    int32_t bots = plan->bots;
    rlim_t needed = (rlim_t)bots * (impairment_is_set(plan->impairment) ? 2 : 1) + SPARE_FILES;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed)
        return true;
    struct rlimit raised = {needed, MAX(limit.rlim_max, needed)};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0)
        return true;
    return problem_set(problem,
                       "%d bots need %ju open files, and the hard limit is %ju. Raise it "
                       "(ulimit -Hn), or run fewer bots in each process.",
                       bots, (uintmax_t)needed, (uintmax_t)limit.rlim_max);
}

static Micros clock_now(void)
{
    return (Micros)(uv_hrtime() / 1000);
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    uv_close(handle, NULL);
}

/* Armed anew for each absolute deadline: a repeating timer would drift by its callback's time. */
static void on_timer(uv_timer_t *timer)
{
    Swarm *swarm = timer->loop->data;
    swarm_advance(swarm, clock_now);
    Micros deadline = swarm_deadline(swarm);
    if (deadline == NEVER) {
        uv_walk(timer->loop, close_handle, NULL);
        return;
    }
    /* The loop's time is in whole milliseconds of the same clock. Waiting for at least the next one
     * lets signals in even when the bots cannot keep up. */
    uv_update_time(timer->loop);
    int64_t wait_ms = (deadline + MILLISECOND - 1) / MILLISECOND - (int64_t)uv_now(timer->loop);
    uv_timer_start(timer, on_timer, (uint64_t)MAX(wait_ms, 1), 0);
}

static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    swarm_stop(handle->loop->data, clock_now());
}

static void run_until_over(uv_loop_t *loop)
{
    static const int numbers[] = {SIGINT, SIGTERM};
    uv_signal_t signals[COUNT_OF(numbers)];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        uv_signal_init(loop, &signals[i]);
        uv_signal_start(&signals[i], on_signal, numbers[i]);
    }
    uv_timer_t timer;
    uv_timer_init(loop, &timer);
    uv_timer_start(&timer, on_timer, 0, 0);
    uv_run(loop, UV_RUN_DEFAULT);
}

bool loop_run(const Plan *plan, Address server, Tally *tally, Problem *problem)
{
    if (!raise_file_limit(plan, problem))
        return false;
    uv_loop_t loop = {0};
    int error = uv_loop_init(&loop);
    if (error)
        return problem_set(problem, "cannot start an event loop: %s.", uv_strerror(error));
    Swarm *swarm = swarm_create(plan, server, tally, clock_now(), problem);
    bool started = swarm != NULL;
    if (started) {
        loop.data = swarm;
        run_until_over(&loop);
        swarm_destroy(swarm);
    }
    uv_loop_close(&loop);
    return started;
}
