/* Where a player says who they are and which server to join. It outlives each attempt, so what was
 * typed is still there after a refusal. */
#pragma once

#include "client/game/screens/server_table.h"
#include "client/game/settings/settings.h"
#include "protocol/reason.h"

typedef struct Form {
    TextField name, address, room, password;
    int32_t spectate;
    ServerTable servers;
    Problem message; /* why the last attempt failed, or empty */
} Form;

Form form_from(const Settings *settings);

/* The menu edits the form in place. */
Menu form_menu(Form *form);
void form_draw(const Form *form, const Brush *brush);

/* Brings the menu's rows into line with the table of servers, and keeps its focus. */
void form_list_servers(Form *form, Menu *menu);

/* Names the item to go to next. */
const char *form_pick_server(Form *form, const ServerRow *server);

/* Gives NULL once it has filled in `visit`. Otherwise it sets the message, and names the item to
 * correct. */
const char *form_read(Form *form, Visit *visit);

/* Names the item to correct, or to press again, after the server's refusal. */
const char *form_item_for(Reason reason);
