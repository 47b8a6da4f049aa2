/* The libuv event loop. It wakes the server when there is work, stops it on SIGTERM, SIGINT or
 * SIGHUP, and drains it on SIGUSR1.
 *
 * A quiet server wakes for each datagram, which answers soonest. A busy one wakes only at the
 * core's deadlines, which come every few milliseconds. An empty one sleeps until a datagram
 * arrives. */
#pragma once

#include "server/app/host/main_thread.h"

/* It must not move while it is open. */
typedef struct EventLoop {
    ServerHost *host;
    uv_loop_t uv;
    int timer_file;
    uv_poll_t timer;
    uv_idle_t overdue;
    uv_poll_t sockets[HOST_MAX_DESCRIPTORS];
    size_t socket_count;
    bool watching; /* the sockets */
    uv_signal_t signals[4];
    MainThread main_thread;
    Micros stop_by; /* NEVER until it is stopping */
} EventLoop;

/* From here on, a signal is a request to stop. */
bool loop_open(EventLoop *loop, ServerHost *host, Problem *problem);
void loop_close(EventLoop *loop);

/* Returns once the server has stopped, at most a second after it began to. Calls from other
 * threads are then refused, and those threads must be gone before loop_close. */
void loop_run(EventLoop *loop);
