/* The Navigator's steps to, within and from a replay. A file is opened before anything is left for
 * it, so one that does not play costs only a message, and a player in a room is asked first. */
#pragma once

#include "client/game/app/navigator_state.h"

/* Plays the replay that the launch settings name. */
void in_replay_start(Navigator *navigator);

/* For a file that was dropped on the window, on any screen. */
void in_replay_open_file(Navigator *navigator, const char *name);

/* Ignores an action that is not one of these steps. */
void in_replay_perform(Navigator *navigator, MenuAction action);

/* Call it in each frame, whichever screen is shown. */
void in_replay_update(Navigator *navigator);

/* Frees whatever is open. */
void in_replay_stop(Navigator *navigator);
