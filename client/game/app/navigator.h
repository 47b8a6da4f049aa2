/* The Navigator decides which screen is shown. The player's choices and the state of the connection
 * lead from screen to screen:
 *
 *   title - setup (Solo, Host) ----------------------+
 *     |                                              v
 *     +---- form -> room list - new room, entry -> playing - pause - room, players, invite
 *             |                                      ^  |
 *             +-------- with a room's name ----------+  reconnecting
 *
 * Each arrow passes through the connecting screen. Leaving, and every refusal, lead back to where
 * the player came from. With a fixed server there is no title, and the form comes first. The
 * settings, the leaderboard and the greeting are side screens, which several others open.
 *
 * way_in.h, in_room.h and way_out.h each have the steps of one part of the journey. A replay takes
 * the place of a session, and in_replay.h has its steps. */
#pragma once

#include "client/game/app/navigator_state.h"

/* Shows the first screen, or joins the server that the launch settings name. */
void navigator_start(Navigator *navigator, Platform *platform, UserPreferences *preferences,
                     PlayDesc play_desc, Micros now);

/* Leaves any server, finishes any recording and closes any replay. */
void navigator_close(Navigator *navigator);

/* Acts on what the player chose. Any item that gave it is the menu's activated one. */
void navigator_perform(Navigator *navigator, MenuAction action);

/* Runs one frame of the session, and follows what became of it. */
void navigator_update(Navigator *navigator, Micros now);
