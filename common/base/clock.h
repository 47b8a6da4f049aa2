/* Reads the system's clocks. Only the programs' outer loops use these. The server and client
 * cores take the time as an argument, so that tests can supply a fake clock. */
#pragma once

#include "common/base/base.h"
#include "common/base/calendar.h"

#include <time.h>

static inline Micros clock_read(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * SECOND + time.tv_nsec / 1000;
}

static inline Micros clock_now(void)
{
    return clock_read(CLOCK_MONOTONIC);
}

/* In seconds from 1970. */
static inline int64_t clock_calendar(void)
{
    return clock_read(CLOCK_REALTIME) / SECOND;
}

/* In days from 1970, in UTC. */
static inline uint32_t clock_today(void)
{
    return (uint32_t)(clock_calendar() / DAY_SECONDS);
}

/* What all the threads of this process have used. */
static inline Micros clock_cpu(void)
{
    return clock_read(CLOCK_PROCESS_CPUTIME_ID);
}

static inline void clock_sleep_until(Micros deadline)
{
    struct timespec time = {(time_t)(deadline / SECOND), (long)(deadline % SECOND * 1000)};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
}

static inline double seconds_of(Micros span)
{
    return (double)span / (double)SECOND;
}
