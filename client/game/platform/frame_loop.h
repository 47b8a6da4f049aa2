/* The platform owns the main loop and calls the game once for each frame, because a browser does
 * not let a program keep a loop of its own. */
#pragma once

#include "common/base/base.h"

typedef struct FrameOutcome {
    bool done;       /* no more frames are wanted */
    int32_t max_fps; /* the next frame should come no sooner than this rate allows */
} FrameOutcome;

typedef struct FrameLoop {
    void *context;
    /* Handles the pending events, updates and draws. `began` is on the clock of clock_now. */
    FrameOutcome (*frame)(void *context, Micros began);
    /* Called once, after the last frame, to release everything. */
    ExitCode (*finish)(void *context);
} FrameLoop;

/* Returns the code that main should return. A platform that cannot block returns before the first
 * frame, so the context must not be on the stack, and all cleaning up belongs in `finish`. */
ExitCode frame_loop_run(FrameLoop loop);
