#include "client/bots/load/loop.h"

#include <uv.h>

static const int ending_signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                     SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU};

typedef struct RunLoop {
    uv_loop_t uv;
    uv_timer_t timer;
    uv_signal_t signals[COUNT_OF(ending_signals)];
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
        /* Only the reports are left, and one Ctrl-C too many must not lose them. */
        loop_hold_signals();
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
    RunLoop *loop = handle->loop->data;
    run_interrupt(loop->run, number);
    uv_timer_start(&loop->timer, on_timer, 0, 0);
}

static void mask_signals(int how)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        sigaddset(&set, ending_signals[i]);
    pthread_sigmask(how, &set, NULL);
}

void loop_hold_signals(void)
{
    mask_signals(SIG_BLOCK);
}

/* A run under nohup is meant to outlast its terminal. */
static bool is_ignored_hangup(int number)
{
    struct sigaction action;
    return number == SIGHUP && sigaction(number, NULL, &action) == 0 &&
           action.sa_handler == SIG_IGN;
}

static void run_until_over(RunLoop *loop)
{
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        uv_signal_init(&loop->uv, &loop->signals[i]);
        if (!is_ignored_hangup(ending_signals[i]))
            uv_signal_start(&loop->signals[i], on_signal, ending_signals[i]);
    }
    uv_timer_init(&loop->uv, &loop->timer);
    uv_timer_start(&loop->timer, on_timer, 0, 0);
    /* The other threads began with them held, so only this one ever takes them. */
    mask_signals(SIG_UNBLOCK);
    uv_run(&loop->uv, UV_RUN_DEFAULT);
}

bool loop_run(Results *results, Criteria criteria, Problem *problem)
{
    RunLoop loop = {0};
    int error = uv_loop_init(&loop.uv);
    if (error)
        return problem_set(problem, "cannot start an event loop: %s.", uv_strerror(error));
    loop.uv.data = &loop;
    loop.run = run_create(results, criteria, problem);
    bool started = loop.run != NULL;
    if (started) {
        run_until_over(&loop);
        run_destroy(loop.run);
    }
    uv_loop_close(&loop.uv);
    return started;
}
