/* The page calls for each frame. The browser paces them at the display's own rate, which SDL does
 * not know, so the game's max_fps is only a guess and is not applied. */
#include "client/game/platform/frame_loop.h"

#include "client/game/platform/web/page.h"
#include "common/base/clock.h"

static FrameLoop running;

ExitCode frame_loop_run(FrameLoop loop)
{
    running = loop;
    return EXIT_OK;
}

bool web_frame(void)
{
    if (!running.frame(running.context, clock_now()).done)
        return true;
    running.finish(running.context);
    return false;
}
