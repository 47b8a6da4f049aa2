/* The App sends each input event to the menu or to the game, and runs each frame. navigator.h
 * decides which screen is shown.
 *
 * In each frame, pass in the events, then update, and then draw if the window is visible. */
#pragma once

#include "client/game/platform/platform.h"
#include "client/game/trace/trace.h"
#include "client/game/window/window.h"

typedef struct App App;

/* Everything that it is given must outlive it. */
App *app_create(Platform *platform, const LaunchSettings *settings, Window *window, Trace *trace,
                Micros now);

/* Leaves any server, and saves the preferences. */
void app_destroy(App *app);

void app_handle(App *app, const SDL_Event *event);
void app_update(App *app, Micros now);
void app_draw(App *app);

/* True once the player has quit, or an error has ended a run with --exit-on-error. */
bool app_is_done(const App *app);

/* EXIT_FAILED if an error was reported on standard error, and no join has succeeded since. */
ExitCode app_exit_code(const App *app);
