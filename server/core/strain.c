#include "server/core/strain.h"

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

static void close_window(Strain *strain)
{
    int limit = strain->level == STRAIN_NONE ? REFUSING_PERCENT : SHEDDING_PERCENT;
    int when_eased = strain->level >= STRAIN_HALF_RATE ? strain->percent * FASTER_RATE_PERCENT / 100
                                                       : strain->percent;
    strain->heavy_windows = strain->percent >= limit ? strain->heavy_windows + 1 : 0;
    strain->light_windows = when_eased < EASY_PERCENT ? strain->light_windows + 1 : 0;
    if (strain->heavy_windows < HEAVY_WINDOWS && strain->light_windows < LIGHT_WINDOWS)
        return;
    int level = strain->level + (strain->heavy_windows ? 1 : -1);
    strain->level = CLAMP(level, STRAIN_NONE, STRAIN_THIRD_RATE);
    strain->heavy_windows = strain->light_windows = 0;
}

void strain_note_work(Strain *strain, Micros worked, Micros now)
{
    Micros elapsed = now - strain->window_start;
    strain->worked += worked;
    if (elapsed < WINDOW)
        return;
    strain->percent = (int)CLAMP((strain->worked - strain->admitting) * 100 / elapsed, 0, 100);
    strain->rushed = strain->worked * 100 / elapsed >= REFUSING_PERCENT;
    strain->window_start = now;
    strain->worked = strain->admitting = 0;
    close_window(strain);
}
