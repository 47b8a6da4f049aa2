#include "client/bots/load/loop.h"

#include "client/bots/load/run.h"

#include <uv.h>

typedef struct RunLoop {
    uv_loop_t uv;
    uv_timer_t timer;
    uv_signal_t signals[2];
    LoadRun *run;
} RunLoop;

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    uv_close(handle, NULL);
}

/* Armed anew for each absolute deadline: a repeating timer would drift by its callback's time. */
static void on_timer(uv_timer_t *timer)
{
    RunLoop *loop = timer->loop->data;
    Micros deadline = run_advance(loop->run);
    if (deadline == NEVER) {
        uv_walk(&loop->uv, close_handle, NULL);
        return;
    }
    /* The loop's time is in whole milliseconds of the same clock. Waiting for at least the next one
     * lets signals in however late the run is. */
    uv_update_time(&loop->uv);
    int64_t wait_ms = (deadline + MILLISECOND - 1) / MILLISECOND - (int64_t)uv_now(&loop->uv);
    uv_timer_start(timer, on_timer, (uint64_t)MAX(wait_ms, 1), 0);
}

static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    RunLoop *loop = handle->loop->data;
    run_interrupt(loop->run);
    uv_timer_start(&loop->timer, on_timer, 0, 0);
}

static void run_until_over(RunLoop *loop)
{
    static const int numbers[COUNT_OF(loop->signals)] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        uv_signal_init(&loop->uv, &loop->signals[i]);
        uv_signal_start(&loop->signals[i], on_signal, numbers[i]);
    }
    uv_timer_init(&loop->uv, &loop->timer);
    uv_timer_start(&loop->timer, on_timer, 0, 0);
    uv_run(&loop->uv, UV_RUN_DEFAULT);
    /* Only the reports are left, and one Ctrl-C too many must not lose them. */
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        signal(numbers[i], SIG_IGN);
}

bool loop_run(Results *results, Problem *problem)
{
    RunLoop loop = {0};
    int error = uv_loop_init(&loop.uv);
    if (error)
        return problem_set(problem, "cannot start an event loop: %s.", uv_strerror(error));
    loop.uv.data = &loop;
    loop.run = run_create(results, problem);
    bool started = loop.run != NULL;
    if (started) {
        run_until_over(&loop);
        run_destroy(loop.run);
    }
    uv_loop_close(&loop.uv);
    return started;
}
