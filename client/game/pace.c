#include "client/game/pace.h"

#include <SDL.h>
#include <time.h>

Micros pace_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

void pace_rest(Micros began, int32_t frames_per_second)
{
    /* Rounding down leaves the last fraction to vsync, so that the two never add up to a missed
     * refresh. */
    Micros left_ms = (began + SECOND / frames_per_second - pace_now()) / MILLISECOND;
    if (left_ms > 0)
        SDL_Delay((Uint32)left_ms);
}
