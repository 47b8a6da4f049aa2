#include "client/game/app/game.h"

#include "client/game/app/app.h"
#include "client/game/platform/frame_loop.h"
#include "common/base/clock.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct GameProgram {
    Platform *platform;
    LaunchSettings settings;
    Trace trace;
    Window window;
    App *app;
} GameProgram;

static FrameOutcome run_frame(void *context, Micros began)
{
    GameProgram *game = context;
    Window *window = &game->window;
    SDL_Event event;
    while (!app_is_done(game->app) && window_poll_event(window, &event))
        app_handle(game->app, &event);
    /* An event can take long, as going to full screen does, so the clock is read again. */
    app_update(game->app, clock_now());
    if (window_is_visible(window)) {
        window_begin_frame(window, began);
        app_draw(game->app);
        window_end_frame(window);
    }
    return (FrameOutcome){.done = app_is_done(game->app),
                          .max_fps = MIN(game->settings.max_fps, window_refresh_hz(window))};
}

static void destroy(GameProgram *game)
{
    trace_close(&game->trace);
    platform_close(game->platform);
    free(game);
}

static ExitCode finish(void *context)
{
    GameProgram *game = context;
    ExitCode code = app_exit_code(game->app);
    app_destroy(game->app);
    window_close(&game->window);
    destroy(game);
    return code;
}

ExitCode game_run(Platform *platform, const LaunchSettings *settings)
{
    GameProgram *game = allocate(1, sizeof *game);
    game->platform = platform;
    game->settings = *settings;
    Problem problem;
    if (!trace_open(&game->trace, platform, clock_now(), &problem) ||
        !window_open(&game->window, settings, &problem)) {
        fprintf(stderr, "arcfire: %s\n", problem.text);
        destroy(game);
        return EXIT_FAILED;
    }
    game->app = app_create(platform, &game->settings, &game->window, &game->trace, clock_now());
    return frame_loop_run((FrameLoop){game, run_frame, finish});
}
