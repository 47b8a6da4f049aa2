/* The interpolation clock decides which moment of the server's world is drawn.
 *
 * It stays behind the arriving snapshots by just enough that the next one has nearly always arrived
 * before it is needed. It corrects a small error by changing speed a little, and it never runs
 * backwards. Times are in ticks, counted without wrapping. */
#pragma once

#include "common/rules/tick.h"

/* The drawn time stops this far past the newest snapshot. Until then things keep their motions. */
enum { MAX_EXTRAPOLATION_TICKS = 12 };

typedef struct InterpolationClock {
    bool running;
    double drawn;
    double newest;  /* the newest snapshot's tick */
    double offset;  /* our clock minus the server's tick, at a snapshot's average arrival */
    double delay;   /* how far the drawn time stays behind those arrivals */
    double updated; /* our clock at the last update */
    int outliers;   /* arrivals in a row that were far from the average */
} InterpolationClock;

/* The first snapshot starts the clock. */
void interpolation_clock_note_snapshot(InterpolationClock *clock, double tick, Micros now);

/* Advances `drawn`. Call it once a frame. */
void interpolation_clock_update(InterpolationClock *clock, Micros now);

/* Call it in place of that while the server's world is paused. */
void interpolation_clock_hold(InterpolationClock *clock, Micros now);

/* Whether snapshots have been arriving evenly. */
bool interpolation_clock_is_steady(const InterpolationClock *clock);

static inline Tick tick_of_time(double time)
{
    return (Tick)(int64_t)time;
}

/* Ticks from `tick` to `time`. */
static inline double time_since(double time, Tick tick)
{
    return ticks_since(tick_of_time(time), tick) + (time - (double)(int64_t)time);
}
