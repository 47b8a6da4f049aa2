#include "client/core/interpolation/clock.h"

#include <math.h>

enum { MOST_OUTLIERS = 2 };

static const double reset_ticks = TICK_HZ / 2.0;
static const double offset_gain = 1.0 / 20, outlier_ticks = 1;
static const double first_delay_ticks = 3, least_delay_ticks = 1.5, most_delay_ticks = 18;
/* The delay rises quickly and falls slowly, so it settles near the worst of the recent gaps. */
static const double rise_gain = 0.5, most_rise_ticks = 0.5, fall_gain = 0.004;
static const double slew_ticks = 30, most_slew = 0.1;

static void adapt_delay(InterpolationClock *clock)
{
    /* The last frame before an arrival is the one that needed the most delay. */
    double excess = clock->updated - clock->offset - clock->newest - clock->delay;
    clock->delay += excess > 0 ? fmin(excess * rise_gain, most_rise_ticks) : excess * fall_gain;
    clock->delay = CLAMP(clock->delay, least_delay_ticks, most_delay_ticks);
}

void interpolation_clock_note_snapshot(InterpolationClock *clock, double tick, Micros now)
{
    double offset = micros_to_ticks(now) - tick;
    double deviation = fabs(offset - clock->offset);
    clock->outliers = deviation > clock->delay + outlier_ticks ? clock->outliers + 1 : 0;
    if (!clock->running) {
        *clock = (InterpolationClock){.running = true,
                                      .drawn = fmax(clock->drawn, tick - first_delay_ticks),
                                      .offset = offset,
                                      .delay = first_delay_ticks,
                                      .updated = micros_to_ticks(now)};
    } else if (deviation > reset_ticks || clock->outliers > MOST_OUTLIERS) {
        /* The server stalled or the path changed. That is no jitter, and needs no more delay. */
        clock->offset = offset;
    } else {
        adapt_delay(clock);
        clock->offset += (offset - clock->offset) * offset_gain;
    }
    clock->newest = tick;
}

void interpolation_clock_update(InterpolationClock *clock, Micros now)
{
    if (!clock->running)
        return;
    double elapsed = micros_to_ticks(now) - clock->updated;
    clock->updated += elapsed;
    double target = clock->updated - clock->offset - clock->delay;
    double error = target - (clock->drawn + elapsed);
    double drawn = target;
    if (fabs(error) <= reset_ticks)
        drawn = clock->drawn + elapsed * (1 + CLAMP(error / slew_ticks, -most_slew, most_slew));
    clock->drawn = fmax(clock->drawn, fmin(drawn, clock->newest + MAX_EXTRAPOLATION_TICKS));
}

void interpolation_clock_hold(InterpolationClock *clock, Micros now)
{
    double elapsed = micros_to_ticks(now) - clock->updated;
    clock->updated += elapsed;
    clock->offset += elapsed;
}

bool interpolation_clock_is_steady(const InterpolationClock *clock)
{
    return clock->delay < least_delay_ticks + 0.75;
}
