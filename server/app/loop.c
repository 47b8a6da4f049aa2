#include "server/app/loop.h"

#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/rules/tick.h"

#include <errno.h>
#include <signal.h>
#include <sys/timerfd.h>
#include <unistd.h>

/* How long clients have to acknowledge the goodbye. */
#define STOP_GRACE SECOND
/* However busy the server, a datagram never waits for a deadline that is further off than this. */
#define LONGEST_UNWATCHED_WAIT (SECOND / TICK_HZ + MILLISECOND)

/* From here up, waking for each datagram would be a large part of the server's cost. */
enum { BUSY_PLAYERS = 32 };

static const int signal_numbers[COUNT_OF(((EventLoop *)NULL)->signals)] = {SIGTERM, SIGINT, SIGUSR1,
                                                                           SIGHUP};

static void wake(EventLoop *loop);

static void on_overdue(uv_idle_t *overdue)
{
    wake(overdue->loop->data);
}

static void on_readable(uv_poll_t *socket, int status, int events)
{
    /* An error on the socket is cleared by reading it, like a datagram. */
    (void)status;
    (void)events;
    wake(socket->loop->data);
}

static void watch_sockets(EventLoop *loop, bool wanted)
{
    for (size_t i = 0; i < loop->socket_count && wanted != loop->watching; i++) {
        if (wanted)
            uv_poll_start(&loop->sockets[i], UV_READABLE, on_readable);
        else
            uv_poll_stop(&loop->sockets[i]);
    }
    loop->watching = wanted;
}

/* A repeating timer would drift by the time that the work takes, so each wait is for an absolute
 * deadline. libuv's own timers count whole milliseconds, which would make every tick late by a
 * different amount. */
static void wait_until(EventLoop *loop, Micros deadline, Micros now)
{
    bool is_ahead = deadline > now && deadline != NEVER;
    struct timespec at = {deadline / SECOND, deadline % SECOND * 1000};
    timerfd_settime(loop->timer_file, TFD_TIMER_ABSTIME,
                    &(struct itimerspec){.it_value = is_ahead ? at : (struct timespec){0}}, NULL);
    if (deadline <= now)
        uv_idle_start(&loop->overdue, on_overdue);
    else
        uv_idle_stop(&loop->overdue);
}

static void begin_stopping(EventLoop *loop, const char *cause)
{
    if (loop->host->stopping)
        return;
    log_write(LOG_INFO, "stopping %s", cause);
    loop->stop_by = clock_now() + STOP_GRACE;
    server_host_stop(loop->host);
}

static void stop_after_drain(EventLoop *loop)
{
    uint32_t cut_short = server_rounds_cut_short(loop->host->server);
    Problem cause = {"now that every room has closed"};
    if (cut_short > 0)
        problem_set(&cause, "because the drain's time is up, which cut short %u round%s", cut_short,
                    cut_short == 1 ? "" : "s");
    begin_stopping(loop, cause.text);
}

static void wake(EventLoop *loop)
{
    server_host_work(loop->host, !loop->watching);
    if (server_host_is_done(loop->host))
        stop_after_drain(loop);

    Micros now = clock_now(), deadline = server_host_deadline(loop->host);
    if (loop->host->stopping && (deadline == NEVER || now >= loop->stop_by)) {
        uv_stop(&loop->uv);
        return;
    }
    wait_until(loop, MIN(deadline, loop->stop_by), now);
    watch_sockets(loop, server_players(loop->host->server) < BUSY_PLAYERS ||
                            deadline - now > LONGEST_UNWATCHED_WAIT);
}

static void on_signal(uv_signal_t *handle, int number)
{
    EventLoop *loop = handle->loop->data;
    if (number == SIGUSR1)
        server_host_drain(loop->host, loop->host->config->drain_seconds);
    else if (number == SIGHUP)
        begin_stopping(loop, "on SIGHUP");
    else
        begin_stopping(loop, number == SIGINT ? "on SIGINT" : "on SIGTERM");
    wake(loop);
}

/* Whatever the call sends goes out at the next deadline. Only an empty server has none. */
static void on_call(uv_async_t *handle)
{
    EventLoop *loop = handle->loop->data;
    main_thread_serve(&loop->main_thread, loop->host);
    if (server_host_is_done(loop->host))
        wake(loop);
}

static int open_handles(EventLoop *loop)
{
    uv_idle_init(&loop->uv, &loop->overdue);
    int sockets[HOST_MAX_DESCRIPTORS];
    loop->socket_count = server_host_descriptors(loop->host, sockets);
    int error = main_thread_open(&loop->main_thread, &loop->uv, on_call);
    loop->timer_file = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
    if (!error)
        error = loop->timer_file < 0 ? uv_translate_sys_error(errno)
                                     : uv_poll_init(&loop->uv, &loop->timer, loop->timer_file);
    if (!error)
        error = uv_poll_start(&loop->timer, UV_READABLE, on_readable);
    for (size_t i = 0; i < loop->socket_count && !error; i++)
        error = uv_poll_init_socket(&loop->uv, &loop->sockets[i], sockets[i]);

    struct sigaction hang_up;
    sigaction(SIGHUP, NULL, &hang_up);
    for (size_t i = 0; i < COUNT_OF(signal_numbers) && !error; i++) {
        if (signal_numbers[i] == SIGHUP && hang_up.sa_handler == SIG_IGN) /* under nohup */
            continue;
        error = uv_signal_init(&loop->uv, &loop->signals[i]);
        if (!error)
            error = uv_signal_start(&loop->signals[i], on_signal, signal_numbers[i]);
    }
    return error;
}

bool loop_open(EventLoop *loop, ServerHost *host, Problem *problem)
{
    *loop = (EventLoop){.host = host, .stop_by = NEVER};
    int error = uv_loop_init(&loop->uv);
    if (!error) {
        loop->uv.data = loop;
        error = open_handles(loop);
        if (error)
            loop_close(loop);
    }
    return !error || problem_set(problem,
                                 "cannot start the event loop (%s): check the limit on open files "
                                 "with `ulimit -n`",
                                 uv_strerror(error));
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    uv_close(handle, NULL);
}

void loop_close(EventLoop *loop)
{
    uv_walk(&loop->uv, close_handle, NULL);
    /* The records are still to be saved, and one more signal must not cost them. */
    for (size_t i = 0; i < COUNT_OF(signal_numbers); i++)
        signal(signal_numbers[i], SIG_IGN);
    uv_run(&loop->uv, UV_RUN_DEFAULT); /* libuv finishes closing a handle on its next turn */
    uv_loop_close(&loop->uv);
    if (loop->timer_file >= 0)
        close(loop->timer_file);
}

void loop_run(EventLoop *loop)
{
    wake(loop);
    uv_run(&loop->uv, UV_RUN_DEFAULT);
    main_thread_close(&loop->main_thread);
}
