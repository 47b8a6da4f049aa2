#include "server/core/load/overload.h"

#define WINDOW (250 * MILLISECOND)

enum {
    /* Work comes in bursts, so ticks start to run late somewhat short of 100. */
    REFUSING_PERCENT = 85,
    SHEDDING_PERCENT = 92,
    EASY_PERCENT = 80,
    /* One stall of the machine spoils at most two windows, and is no overload. */
    HEAVY_WINDOWS = 3,
    LIGHT_WINDOWS = 8,
    /* The most that the next faster rate adds to the work. */
    FASTER_RATE_PERCENT = 150,
};

static void close_window(Overload *overload)
{
    int limit = overload->level == OVERLOAD_NONE ? REFUSING_PERCENT : SHEDDING_PERCENT;
    int when_eased = overload->level >= OVERLOAD_HALF_RATE
                         ? overload->percent * FASTER_RATE_PERCENT / 100
                         : overload->percent;
    overload->heavy_windows = overload->percent >= limit ? overload->heavy_windows + 1 : 0;
    overload->light_windows = when_eased < EASY_PERCENT ? overload->light_windows + 1 : 0;
    if (overload->heavy_windows < HEAVY_WINDOWS && overload->light_windows < LIGHT_WINDOWS)
        return;
    int level = overload->level + (overload->heavy_windows ? 1 : -1);
    overload->level = CLAMP(level, OVERLOAD_NONE, OVERLOAD_THIRD_RATE);
    overload->heavy_windows = overload->light_windows = 0;
}

void overload_note_work(Overload *overload, Micros worked, Micros now)
{
    Micros elapsed = now - overload->window_start;
    overload->worked += worked;
    if (elapsed < WINDOW)
        return;
    overload->percent =
        (int)CLAMP((overload->worked - overload->admitting) * 100 / elapsed, 0, 100);
    overload->rushed = overload->worked * 100 / elapsed >= REFUSING_PERCENT;
    overload->window_start = now;
    overload->worked = overload->admitting = 0;
    close_window(overload);
}
