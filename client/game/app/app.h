/* Which screen is up, and what leads from one to the next:
 *
 *   settings - title - form -> connecting -> playing - pause
 *                       ^                       |
 *                       |                  reconnecting
 *                       +-- cancelling, leaving, and every refusal
 *
 * Each frame: pass in the events, update, and draw. */
#pragma once

#include "client/game/app/play.h"
#include "client/game/platform/desktop/discovery.h"
#include "client/game/screens/form.h"
#include "client/game/world/title_scene.h"

typedef struct App {
    const LaunchSettings *settings;
    Window *window;
    Trace *trace;
    Sound *sound;
    TitleScene *title_scene;
    Micros now;

    Preferences preferences, preferences_at_last_save;
    Screen screen;
    Menu menu;
    Form form;
    Discovery *discovery; /* while the form is in sight */

    /* A visit has its Locator throughout, and its Play once the host is found. */
    JoinRequest request;
    Resolver *resolver;
    Play *play;

    Micros shooting_until; /* clicks before this are taken for shots */
    bool on_first_visit;   /* to the command line's address, and not in yet */
    bool failed;           /* a script should be told so */
    bool done;

    /* For the trace. */
    uint64_t updates, frames_drawn;
    const char *traced_focus;
    Screen traced_screen;
} App;

/* The App must not move while it is open, and what it is given must outlive it. */
void app_open(App *app, const LaunchSettings *settings, Window *window, Trace *trace, Micros now);
void app_close(App *app);

void app_handle(App *app, const SDL_Event *event);
void app_update(App *app, Micros now);
void app_draw(App *app);

/* The rest is shared by the app's own files. */

void app_show(App *app, Screen screen);
void app_show_form(App *app, const char *focus);

void app_begin_visit(App *app);
void app_update_visit(App *app);
void app_end_visit(App *app);

void app_trace(App *app);
