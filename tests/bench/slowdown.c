/* A library for LD_PRELOAD that makes a server 30% slower, to see whether a load test notices.
 * Before each wait for events, a thread spins for 30% of the CPU that it has just used. */
#include "common/base/clock.h"

#include <sys/epoll.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SLOWER_PERCENT = 30 };

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int epoll_wait(int poller, struct epoll_event *events, int most, int timeout_ms)
{
    /* Reading this clock is a system call, so the spins overshoot, and the next one is shorter. */
    static _Thread_local Micros spun;
    Micros began = clock_read(CLOCK_THREAD_CPUTIME_ID), now = began;
    Micros owed = (began - spun) * SLOWER_PERCENT / 100 - spun;
    while (now - began < owed)
        now = clock_read(CLOCK_THREAD_CPUTIME_ID);
    spun += now - began;
    return (int)syscall(SYS_epoll_pwait, poller, events, most, timeout_ms, NULL, 0);
}
