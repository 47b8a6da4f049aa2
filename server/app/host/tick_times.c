#include "server/app/host/tick_times.h"

const char *const phase_names[PHASE_COUNT] = {"receive", "simulate", "replicate", "send", "total"};

const Micros tick_time_bounds[TICK_TIME_BOUNDS] = {50,    100,   250,    500,   1000,  2000,
                                                   4000,  6000,  8000,   10000, 12000, 14000,
                                                   16667, 33333, 100000, SECOND};

static int64_t tick_at(Micros now)
{
    return now * TICK_HZ / SECOND;
}

static void close_tick(TickTimes *times, int64_t next_tick)
{
    times->last_second[times->open_tick % TICK_HZ] = times->open[PHASE_TOTAL];
    for (int64_t idle = MAX(times->open_tick + 1, next_tick - TICK_HZ); idle < next_tick; idle++)
        times->last_second[idle % TICK_HZ] = 0;
    times->count += times->open_tick > 0;
    for (int phase = 0; phase < PHASE_COUNT && times->open_tick > 0; phase++) {
        for (int i = 0; i < TICK_TIME_BOUNDS; i++)
            times->phases[phase].within[i] += times->open[phase] <= tick_time_bounds[i];
        times->phases[phase].sum += times->open[phase];
        times->open[phase] = 0;
    }
    times->open_tick = next_tick;
}

void tick_times_add(TickTimes *times, const Micros spent[PHASE_COUNT], Micros began)
{
    if (tick_at(began) != times->open_tick)
        close_tick(times, tick_at(began));
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        times->open[phase] += spent[phase];
}

RecentTicks tick_times_recent(const TickTimes *times, Micros now)
{
    RecentTicks recent = {0};
    for (int64_t tick = MAX(tick_at(now) - TICK_HZ, 0); tick < times->open_tick; tick++) {
        recent.mean += times->last_second[tick % TICK_HZ];
        recent.max = MAX(recent.max, times->last_second[tick % TICK_HZ]);
    }
    recent.mean /= TICK_HZ;
    return recent;
}
