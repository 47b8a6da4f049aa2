/* Where a player says who they are and which server to join. It outlives each attempt, so what was
 * typed is still there after a refusal. */
#pragma once

#include "client/game/screens/menu.h"
#include "client/game/settings.h"
#include "protocol/reason.h"

typedef struct Form {
    Field name, address, room, password;
    int32_t spectate;
    Problem message; /* why the last attempt failed, or empty */
} Form;

Form form_from(const Settings *settings);

/* The menu edits the form in place. */
Menu form_menu(Form *form, const Preferences *preferences);
void form_draw(const Form *form, const Preferences *preferences, const Brush *brush);

void form_pick_recent(Form *form, const char *address);

/* Gives NULL once it has filled in `visit`. Otherwise it sets the message, and names the item to
 * correct. */
const char *form_read(Form *form, Visit *visit);

/* Names the item to correct, or to press again, after the server's refusal. */
const char *form_item_for(Reason reason);
