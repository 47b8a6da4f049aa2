#include "client/game/platform/frame_loop.h"

#include "common/base/clock.h"

#include <SDL.h>

/* Vsync can be off, or be promised and not wait, so the loop does not rely on it to keep from
 * spinning. Rounding down leaves the last fraction of the frame to vsync, so that the two waits
 * never add up to a missed refresh. */
static void sleep_out_frame(Micros began, int32_t max_fps)
{
    Micros left_ms = (began + SECOND / max_fps - clock_now()) / MILLISECOND;
    if (left_ms > 0)
        SDL_Delay((Uint32)left_ms);
}

ExitCode frame_loop_run(FrameLoop loop)
{
    for (;;) {
        Micros began = clock_now();
        FrameOutcome outcome = loop.frame(loop.context, began);
        if (outcome.done)
            return loop.finish(loop.context);
        sleep_out_frame(began, outcome.max_fps);
    }
}
