/* The Navigator's steps from the title to a room: the forms, the list of rooms, Solo and Host. */
#pragma once

#include "client/game/app/navigator_state.h"

/* Ignores an action that is not one of these steps. */
void way_in_perform(Navigator *navigator, MenuAction action);

/* Asks the server of the last request for its list of rooms. */
void way_in_browse(Navigator *navigator);

/* The form for a new room keeps the list's connection only until the room types have come. Call it
 * in each frame until then. It may end the session. */
void way_in_follow_new_room(Navigator *navigator);
