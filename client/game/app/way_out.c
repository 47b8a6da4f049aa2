#include "client/game/app/way_out.h"

#include "client/game/app/way_in.h"

#include <stdio.h>

static void leave_server(Navigator *navigator)
{
    navigator_stop(navigator);
    form_start_over(&navigator->ui.form);
    navigator_show_focused(navigator, SCREEN_FORM,
                           navigator_settings(navigator)->fixed_server ? "join" : "address");
}

/* A server that has stopped answering has no list of rooms to go back to. */
void way_out_leave(Navigator *navigator)
{
    if (navigator->came_from == SCREEN_SETUP) {
        navigator_stop(navigator);
        navigator_show(navigator, SCREEN_TITLE);
    } else if (navigator->has_room_list &&
               navigator->session.request.wish.intent != INTENT_BROWSE &&
               navigator->ui.screen != SCREEN_RECONNECTING) {
        way_in_browse(navigator);
    } else {
        leave_server(navigator);
    }
}

void way_out_leave_form(Navigator *navigator)
{
    (navigator->has_room_list ? way_in_browse : leave_server)(navigator);
}

static bool is_about_the_room(Reason reason)
{
    return reason == REASON_ROOM_FULL || reason == REASON_ROOM_LOCKED || reason == REASON_REMOVED ||
           reason == REASON_ROOM_EXISTS || reason == REASON_BAD_NAME || reason == REASON_FULL ||
           reason == REASON_GUESSES || reason == REASON_VOTED_OUT || reason == REASON_ROOM_TYPE;
}

/* Whoever named a server at launch may be a script, which cannot read the window. */
static void report_failure(Navigator *navigator, const SessionFailure *failure)
{
    bool exits = navigator_settings(navigator)->exit_on_error;
    if (!navigator->joining_at_launch && !exits)
        return;
    fprintf(stderr, "arcfire: %s: %s\n", join_request_address(&navigator->session.request).text,
            failure->problem.text);
    navigator->failed = true;
    navigator->done |= exits;
}

void way_out_fail(Navigator *navigator, const SessionFailure *failure)
{
    report_failure(navigator, failure);
    navigator_stop(navigator);
    const JoinRequest *request = &navigator->session.request;
    const char *text = failure->problem.text;
    Screen from = navigator->came_from;
    bool recovers = is_about_the_room(failure->reason) && request->wish.intent != INTENT_BROWSE;
    if (from == SCREEN_SETUP) {
        navigator_show_message(navigator, SCREEN_SETUP, "start", text);
    } else if (failure->reason == REASON_ROOM_PASSWORD && from == SCREEN_NEW_ROOM) {
        navigator_show_message(navigator, from, "room_password",
                               "This game needs its own password. Ask the host for it.");
    } else if (failure->reason == REASON_ROOM_PASSWORD) {
        room_forms_reset(&navigator->ui.rooms.forms, request->room);
        navigator_show_message(navigator, SCREEN_ROOM_ENTRY, "room_password", text);
    } else if (recovers && (from == SCREEN_ROOM_LIST || failure->reason == REASON_ROOM_TYPE)) {
        way_in_browse(navigator);
        navigator->ui.rooms.message = failure->problem;
    } else if (recovers && (from == SCREEN_NEW_ROOM || from == SCREEN_ROOM_ENTRY)) {
        navigator_show_message(navigator, from, "room", text);
    } else {
        navigator_show_focused(navigator, SCREEN_FORM,
                               form_refuse(&navigator->ui.form, failure->reason, text));
    }
}
