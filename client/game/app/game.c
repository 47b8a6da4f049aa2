#include "client/game/app/game.h"

#include "client/game/app/app.h"
#include "client/game/platform/desktop/frame_rate.h"
#include "common/base/clock.h"

static void run_frame(App *app)
{
    Window *window = app->window;
    Micros began = clock_now();
    SDL_Event event;
    while (!app->done && SDL_PollEvent(&event))
        app_handle(app, &event);
    /* An event can take long, as going to full screen does, so the clock is read again. */
    app_update(app, clock_now());
    if (window_is_visible(window)) {
        window_begin_frame(window, began);
        app_draw(app);
        window_end_frame(window);
    }
    frame_rate_rest(began, MIN(app->settings->max_fps, window_refresh_hz(window)));
}

static ExitCode report(const Problem *problem)
{
    fprintf(stderr, "arcfire: %s\n", problem->text);
    return EXIT_FAILED;
}

static ExitCode run_in_window(const LaunchSettings *settings, Trace *trace)
{
    Window window;
    Problem problem;
    if (!window_open(&window, &problem))
        return report(&problem);
    App app;
    app_open(&app, settings, &window, trace, clock_now());
    while (!app.done)
        run_frame(&app);
    app_close(&app);
    window_close(&window);
    return app.failed ? EXIT_FAILED : EXIT_OK;
}

ExitCode game_run(const LaunchSettings *settings)
{
    Trace trace;
    Problem problem;
    if (!trace_open(&trace, settings->trace_path, clock_now(), &problem))
        return report(&problem);
    ExitCode code = run_in_window(settings, &trace);
    trace_close(&trace);
    return code;
}
