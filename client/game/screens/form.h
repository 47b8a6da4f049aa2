/* The join form is where a player enters a name and chooses a server. It outlives each attempt
 * to join, so what was typed is still there after a refusal. */
#pragma once

#include "client/game/screens/server_table.h"
#include "client/game/settings/launch_settings.h"
#include "protocol/reason.h"

/* With a fixed server, the form asks one thing at a time (link_form.h). */
typedef enum FormStep {
    STEP_NAME,
    STEP_PASSWORD,
    STEP_RETRY,
    STEP_ROOM_FULL,
    STEP_SHUT_OUT,
    STEP_BAD_ROOM,
    STEP_NOT_ALLOWED,
    STEP_NO_SPECTATORS
} FormStep;

typedef struct Form {
    TextField name, address, room, password;
    int32_t spectate;
    ServerTable servers;
    Problem message; /* why the last attempt failed, or empty */
    bool has_identity;
    bool offers_identity; /* to copy, since the message asks for it */

    bool fixed_server;
    Endpoint server; /* if it is fixed */
    FormStep step;
    bool has_bad_link; /* no server would take the name of its room */
} Form;

/* `request` is the one that the game starts with. */
void form_init(Form *form, const LaunchSettings *settings, const JoinRequest *request);

/* Shows the text with a capital first letter. An empty text clears the message. */
void form_set_message(Form *form, const char *text);

/* Takes a fixed server's form back to its first step. */
void form_start_over(Form *form);

/* The menu edits the form in place. */
void form_menu(Menu *menu, Form *form);
void form_draw(const Form *form, const DrawContext *context);

/* Brings the menu's rows into line with the table of servers, and keeps its focus. */
void form_list_servers(Form *form, Menu *menu);

/* Fills in the server's address, and returns the name of the item to focus next. */
const char *form_pick_server(Form *form, const ServerRow *server);

/* Gives the request the name in the form, and says whether there is one. */
bool form_read_name(const Form *form, JoinRequest *request);

/* Returns NULL if it has filled in `request`. Otherwise it sets the form's message, and returns
 * the name of the item to correct. */
const char *form_read(Form *form, JoinRequest *request);

/* Shows why an attempt failed, and returns the name of the item to correct or to press again. */
const char *form_refuse(Form *form, Reason reason, const char *text);
