/* The drawing clock: which moment of the server's world is on the screen.
 *
 * It trails the arriving snapshots by just enough that the next has nearly always come before it is
 * needed. It changes speed a little instead of jumping, and it never runs backwards. Times are in
 * ticks, counted without wrapping. */
#pragma once

#include "common/rules/tick.h"

/* The drawn time stops this far past the newest snapshot. Until then things keep their motions. */
enum { MAX_EXTRAPOLATION_TICKS = 12 };

typedef struct InterpolationClock {
    bool running;
    double drawn;
    double newest; /* snapshot */
    double offset; /* our clock minus the server's tick, at a snapshot's average arrival */
    double delay;  /* kept behind that */
    double updated;
    int strays; /* arrivals in a row that were far from the average */
} InterpolationClock;

void interpolation_clock_note_snapshot(InterpolationClock *clock, double tick, Micros now);
void interpolation_clock_update(InterpolationClock *clock, Micros now);

static inline Tick tick_of_time(double time)
{
    return (Tick)(int64_t)time;
}

/* Ticks from `tick` to `time`. */
static inline double time_since(double time, Tick tick)
{
    return ticks_since(tick_of_time(time), tick) + (time - (double)(int64_t)time);
}
