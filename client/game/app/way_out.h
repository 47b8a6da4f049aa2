/* Where the Navigator takes a player who leaves, or who is refused or removed. */
#pragma once

#include "client/game/app/navigator_state.h"

void way_out_leave(Navigator *navigator);

/* From the form that makes or enters a room. */
void way_out_leave_form(Navigator *navigator);

/* Ends the session, and shows the failure on the screen where the player can put it right. */
void way_out_fail(Navigator *navigator, const SessionFailure *failure);
