#include "client/game/screens/form.h"

#include "client/game/platform/links.h"
#include "client/game/screens/link_advice.h"
#include "common/base/text.h"

#include <ctype.h>
#include <string.h>

void form_init(Form *form, const LaunchSettings *settings, const JoinRequest *request)
{
    const Preferences *preferences = &settings->preferences;
    memset(form, 0, sizeof *form);
    form->name = text_field_empty(NAME_SIZE, false);
    form->address = text_field_empty(FIELD_MAX_SIZE, false);
    form->room = text_field_empty(NAME_SIZE, false);
    form->password = text_field_empty(PASSWORD_SIZE, true);
    form->spectate = request->spectate;
    form->has_identity = settings->has_identity;
    form->fixed_server = settings->fixed_server;
    form->server = request->server;
    form->has_bad_link =
        request->room[0] && (text_name_fault(request->room) || strlen(request->room) >= NAME_SIZE);
    bool named = settings->fixed_server && request->name[0];
    text_field_set(&form->name, named ? request->name : preferences->name);
    text_field_set(&form->address, settings->has_address ? join_request_address(request).text
                                                         : preferences->recent[0]);
    text_field_set(&form->room, settings->fixed_server ? request->room : preferences->room);
    text_field_set(&form->password, request->password);
}

void form_set_message(Form *form, const char *text)
{
    form->offers_identity = false;
    problem_set(&form->message, "%s", text);
    form->message.text[0] = (char)toupper((unsigned char)text[0]);
}

void form_start_over(Form *form)
{
    form->step = STEP_NAME;
    if (form->fixed_server)
        form->message = (Problem){0};
}

const char *form_pick_server(Form *form, const ServerRow *server)
{
    /* One server's password must not go to another by a slip. */
    if (form->address.text[0] && strcmp(form->address.text, server->address) != 0)
        text_field_set(&form->password, "");
    text_field_set(&form->address, server->address);
    form_set_message(form, "");
    return server->info.has_password && !form->password.text[0] ? "password" : "join";
}

static void copy_trimmed(char *to, size_t size, const TextField *field)
{
    text_copy(to, size, field->text);
    text_trim(to);
}

bool form_read_name(const Form *form, JoinRequest *request)
{
    copy_trimmed(request->name, sizeof request->name, &form->name);
    return request->name[0];
}

/* A link's room wins over the one in the form, but its name does not: a link that is passed on may
 * still have its sender's. */
const char *form_read(Form *form, JoinRequest *request)
{
    *request = (JoinRequest){
        .server = form->server, .spectate = form->spectate, .wish.intent = INTENT_QUICK_PLAY};
    copy_trimmed(request->room, sizeof request->room, &form->room);
    text_copy(request->password, sizeof request->password, form->password.text);
    const char *address = form->address.text[0] ? form->address.text : "localhost";
    Problem problem;
    bool has_server = form->fixed_server || link_read(address, request, &problem);
    if (!form_read_name(form, request)) {
        problem_set(&form->message, "Type a name for the others to see.");
        form->step = STEP_NAME;
        return "name";
    }
    if (has_server)
        return NULL;
    form_set_message(form, problem.text);
    return "address";
}

static const char *item_for(Reason reason)
{
    switch (reason) {
    case REASON_BAD_NAME:
        return "name";
    case REASON_ROOM_FULL:
    case REASON_ROOM_LOCKED:
    case REASON_REMOVED:
    case REASON_VOTED_OUT:
        return "room";
    case REASON_SPECTATORS:
        return "spectate";
    case REASON_PASSWORD:
        return "password";
    case REASON_UNREACHABLE:
    case REASON_SERVER_KEY:
        return "address";
    default:
        return "join";
    }
}

/* A refusal can end with a moderator's own words, which may have no full stop. */
static const char *separator_after(const char *text)
{
    return text[0] && !strchr(".!?", text[strlen(text) - 1]) ? ". " : " ";
}

const char *form_refuse(Form *form, Reason reason, const char *text)
{
    bool asks_identity = reason == REASON_NOT_ALLOWED && form->has_identity;
    if (!form->fixed_server) {
        form_set_message(form, text);
        form->offers_identity = asks_identity;
        return asks_identity ? "identity" : item_for(reason);
    }
    const char *remedy = link_advice_remedy(reason);
    const char *cause = link_advice_cause(reason, text);
    problem_set(&form->message, "%s%s%s", cause, remedy[0] ? separator_after(cause) : "", remedy);
    if (reason == REASON_PASSWORD || reason == REASON_GUESSES) {
        form->step = STEP_PASSWORD;
        return "password";
    }
    if (reason == REASON_BAD_NAME && form->has_bad_link && form->room.text[0]) {
        problem_set(&form->message,
                    "The room in this link has a name that is too long or not allowed. "
                    "Ask for another link, or join any room.");
        form->step = STEP_BAD_ROOM;
        return "any_room";
    }
    if (reason == REASON_BAD_NAME) {
        form->step = STEP_NAME;
        return "name";
    }
    if (asks_identity) {
        form->step = STEP_NOT_ALLOWED;
        return "identity";
    }
    if (reason == REASON_SPECTATORS) {
        form->step = STEP_NO_SPECTATORS;
        return "play";
    }
    if (reason == REASON_ROOM_LOCKED || reason == REASON_REMOVED || reason == REASON_VOTED_OUT) {
        form->step = STEP_SHUT_OUT;
        return "any_room";
    }
    form->step = reason == REASON_ROOM_FULL ? STEP_ROOM_FULL : STEP_RETRY;
    return "join";
}
