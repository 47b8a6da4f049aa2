/* How long ticks take. Rooms tick at different moments, so a tick's time here is all the work that
 * the server did in one 60th of a second. It must stay under 16.7 ms. */
#pragma once

#include "common/rules/tick.h"

typedef enum TickPhase {
    PHASE_RECEIVE,
    PHASE_SIMULATE,
    PHASE_REPLICATE,
    PHASE_SEND,
    PHASE_TOTAL,
    PHASE_COUNT,
} TickPhase;

enum { TICK_TIME_BOUNDS = 16 };

extern const char *const phase_names[PHASE_COUNT];
extern const Micros tick_time_bounds[TICK_TIME_BOUNDS];

/* All zeros is ready. */
typedef struct TickTimes {
    uint64_t count;
    struct {
        Micros sum;
        uint64_t within[TICK_TIME_BOUNDS]; /* no longer than that bound */
    } phases[PHASE_COUNT];

    int64_t open_tick;
    Micros open[PHASE_COUNT];
    Micros last_second[TICK_HZ]; /* totals, by tick */
} TickTimes;

/* Adds one round of work, which began at `began`. */
void tick_times_add(TickTimes *times, const Micros spent[PHASE_COUNT], Micros began);

typedef struct RecentTicks {
    Micros mean, max;
} RecentTicks;

/* Over the last second. */
RecentTicks tick_times_recent(const TickTimes *times, Micros now);
