/* The Navigator's steps among the screens that lie over a room's game. */
#pragma once

#include "client/game/app/navigator_state.h"

/* Ignores an action that is not one of these steps. */
void in_room_perform(Navigator *navigator, MenuAction action);

void in_room_prepare_invite(Navigator *navigator);

/* Call it in each frame of play. It closes what would hide the start of a round, and pauses. */
void in_room_follow(Navigator *navigator);
