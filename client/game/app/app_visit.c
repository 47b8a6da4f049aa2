/* A visit from the look-up to its end, and the screens that follow from how it goes. */
#include "client/game/app/app.h"

#include "common/base/text.h"

#include <ctype.h>

void app_begin_visit(App *app)
{
    app->form.message = (Problem){0};
    app->resolver = resolver_create(&app->request.server, app->now);
    app_show(app, SCREEN_CONNECTING);
}

void app_end_visit(App *app)
{
    play_destroy(app->play, app->now);
    resolver_destroy(app->resolver);
    app->resolver = NULL;
    app->play = NULL;
    app->on_first_visit = false;
}

/* Someone who gave the address on the command line may be a script, which cannot read a window. */
static void fail(App *app, const char *why, const char *focus)
{
    bool exits = app->settings->exit_on_error;
    if (app->on_first_visit || exits) {
        fprintf(stderr, "arcfire: %s: %s\n", join_request_address(&app->request).text, why);
        app->failed = true;
        app->done |= exits;
    }
    problem_set(&app->form.message, "%c%s", toupper((unsigned char)why[0]), why + (why[0] != '\0'));
    app_end_visit(app);
    app_show_form(app, focus);
}

static void dial_when_found(App *app)
{
    PlayDesc desc = {
        .settings = app->settings,
        .request = &app->request,
        .resolver = app->resolver,
        .preferences = &app->preferences,
        .sound = app->sound,
        .trace = app->trace,
    };
    Problem problem;
    ResolverState state = resolver_poll(app->resolver, &desc.server, &problem);
    if (state == RESOLVER_WAITING)
        return;
    if (state == RESOLVER_FOUND)
        app->play = play_create(&desc, app->window, app->now, &problem);
    if (!app->play)
        fail(app, problem.text, "address");
}

/* Only what a server has accepted is remembered, so a typing mistake never is. */
static void arrive(App *app)
{
    Preferences *preferences = &app->preferences;
    text_copy(preferences->name, sizeof preferences->name, app->request.name);
    text_copy(preferences->room, sizeof preferences->room, app->request.room);
    preferences_remember(preferences, join_request_address(&app->request).text);
    app->on_first_visit = app->failed = false;
}

void app_update_visit(App *app)
{
    if (app->resolver && !app->play)
        dial_when_found(app);
    if (!app->play)
        return;
    play_update(app->play, app->now);

    const ClientStatus *status = play_status(app->play);
    bool waiting = app->screen == SCREEN_CONNECTING || app->screen == SCREEN_RECONNECTING;
    if (status->phase == CLIENT_ENDED) {
        fail(app, status->text, form_item_for(status->reason));
    } else if (status->phase == CLIENT_PLAYING && waiting) {
        arrive(app);
        app_show(app, SCREEN_PLAYING);
    } else if (status->phase == CLIENT_RECONNECTING && app->screen != SCREEN_RECONNECTING) {
        app_show(app, SCREEN_RECONNECTING);
    }
}
