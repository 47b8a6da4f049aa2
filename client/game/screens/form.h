/* The join form is where a player enters a name and chooses a server. It outlives each attempt
 * to join, so what was typed is still there after a refusal. */
#pragma once

#include "client/game/screens/server_table.h"
#include "client/game/settings/launch_settings.h"
#include "protocol/reason.h"

typedef struct Form {
    TextField name, address, room, password;
    int32_t spectate;
    ServerTable servers;
    Problem message; /* why the last attempt failed, or empty */
} Form;

void form_init(Form *form, const LaunchSettings *settings);

/* Shows the text with a capital first letter. An empty text clears the message. */
void form_set_message(Form *form, const char *text);

/* The menu edits the form in place. */
Menu form_menu(Form *form);
void form_draw(const Form *form, const DrawContext *context);

/* Brings the menu's rows into line with the table of servers, and keeps its focus. */
void form_list_servers(Form *form, Menu *menu);

/* Fills in the server's address, and returns the name of the item to focus next. */
const char *form_pick_server(Form *form, const ServerRow *server);

/* Returns NULL if it has filled in `request`. Otherwise it sets the form's message, and returns
 * the name of the item to correct. */
const char *form_read(Form *form, JoinRequest *request);

/* Names the item to correct, or to press again, after the server's refusal. */
const char *form_item_for(Reason reason);
