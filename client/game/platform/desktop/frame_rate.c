#include "client/game/platform/desktop/frame_rate.h"

#include "common/base/clock.h"

#include <SDL.h>

void frame_rate_rest(Micros began, int32_t frames_per_second)
{
    /* Rounding down leaves the last fraction to vsync, so that the two never add up to a missed
     * refresh. */
    Micros left_ms = (began + SECOND / frames_per_second - clock_now()) / MILLISECOND;
    if (left_ms > 0)
        SDL_Delay((Uint32)left_ms);
}
