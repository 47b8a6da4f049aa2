#include "client/game/game.h"

#include "client/game/app.h"
#include "client/game/pace.h"

static void run_frame(App *app)
{
    Window *window = app->window;
    Micros began = pace_now();
    SDL_Event event;
    while (!app->done && SDL_PollEvent(&event))
        app_handle(app, &event);
    /* An event can take long, as going to full screen does, so the clock is read again. */
    app_update(app, pace_now());
    if (window_is_visible(window)) {
        window_begin_frame(window, began);
        app_draw(app);
        window_end_frame(window);
    }
    pace_rest(began, MIN(app->settings->max_fps, window_refresh_hz(window)));
}

static ExitCode report(const Problem *problem)
{
    fprintf(stderr, "arcfire: %s\n", problem->text);
    return EXIT_FAILED;
}

static ExitCode run_in_window(const Settings *settings, Trace *trace)
{
    Window window;
    Problem problem;
    if (!window_open(&window, &problem))
        return report(&problem);
    App app;
    app_open(&app, settings, &window, trace, pace_now());
    while (!app.done)
        run_frame(&app);
    app_close(&app);
    window_close(&window);
    return app.failed ? EXIT_FAILED : EXIT_OK;
}

ExitCode game_run(const Settings *settings)
{
    Trace trace;
    Problem problem;
    if (!trace_open(&trace, settings->trace_path, pace_now(), &problem))
        return report(&problem);
    ExitCode code = run_in_window(settings, &trace);
    trace_close(&trace);
    return code;
}
