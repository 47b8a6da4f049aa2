/* The three short forms that lead into a room: making one, entering one by its name and password,
 * and setting up Solo or Host. They keep what was typed after a refusal. */
#pragma once

#include "client/core/session/server_queries.h"
#include "client/game/bests/best_keeper.h"
#include "client/game/platform/local_server.h"
#include "client/game/rooms/list_panel.h"
#include "client/game/settings/join_request.h"

typedef struct RoomForms {
    TextField room, password;
    bool asks_password; /* of a room that the player has already chosen */
    int32_t is_private;
    RoomTypeList types; /* a copy, since the form has no connection */
    const char *type_titles[ROOM_TYPES_MAX];
    int32_t type;
    bool hosts; /* the setup is for Host, and not for Solo */
    int32_t bots;
    int32_t game, difficulty; /* of Solo; a host chooses them in the lobby */
} RoomForms;

/* Empties the fields, and puts in the first the name of any room whose password is wanted. */
void room_forms_reset(RoomForms *forms, const char *room);

/* The chosen game stays chosen, if it is still among them. */
void room_forms_set_types(RoomForms *forms, const RoomTypeList *types);

ListPanel new_room_menu(Menu *menu, RoomForms *forms, Viewport viewport);
/* It is about the item that has the focus, or else about the chosen game. */
Problem new_room_note(const RoomForms *forms, const Menu *menu);

ListPanel room_entry_menu(Menu *menu, RoomForms *forms, Viewport viewport);
const char *room_entry_note(const RoomForms *forms);

/* `name` is the player's. */
ListPanel setup_menu(Menu *menu, RoomForms *forms, TextField *name, Viewport viewport);
Problem setup_note(const RoomForms *forms, const BestKeeper *bests);
LocalServerDesc setup_server(const RoomForms *forms);

/* Gives the request its room, and a wish to make that room or to enter it. */
void room_forms_read(const RoomForms *forms, JoinIntent intent, JoinRequest *request);
