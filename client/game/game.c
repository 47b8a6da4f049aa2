#include "client/game/game.h"

#include "client/game/pace.h"
#include "client/game/play.h"

/* False once the player has asked to quit. */
static bool handle_events(Play *play)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT)
            return false;
        play_handle(play, &event);
    }
    return true;
}

static bool run_frames(Window *window, Play *play, int32_t max_fps, Problem *problem)
{
    while (handle_events(play)) {
        Micros now = pace_now();
        if (!play_update(play, now, problem))
            return false;
        if (window_is_visible(window)) {
            window_begin_frame(window);
            play_draw(play);
            window_end_frame(window);
        }
        pace_rest(now, MIN(max_fps, window_refresh_hz(window)));
    }
    return true;
}

static bool play_in_window(PlayDesc desc, Problem *problem)
{
    Window window;
    if (!window_open(&window, problem))
        return false;
    Play *play = play_create(&desc, &window, pace_now(), problem);
    bool quit = play && run_frames(&window, play, desc.settings->max_fps, problem);
    play_destroy(play, pace_now());
    window_close(&window);
    return quit;
}

bool game_run(const Settings *settings, Problem *problem)
{
    Trace trace;
    PlayDesc desc = {.settings = settings, .trace = &trace};
    /* A look-up can block for seconds, so it comes before there is a window to freeze. */
    if (!endpoint_resolve(&settings->server, &desc.server, problem) ||
        !trace_open(&trace, settings->trace_path, pace_now(), problem))
        return false;
    bool quit = play_in_window(desc, problem);
    trace_close(&trace);
    return quit;
}
