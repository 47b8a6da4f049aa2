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
 * the player came from. With a fixed server there is no title, and the form comes first. */
#pragma once

#include "client/game/app/own_game.h"
#include "client/game/app/play_session.h"
#include "client/game/app/user_preferences.h"
#include "client/game/screens/ui.h"

/* It must not move. */
typedef struct Navigator {
    UserPreferences *preferences;
    Ui ui;
    PlaySession session;
    OwnGame own_game;
    BestKeeper bests;

    Screen came_from; /* where a refusal or a removal leads back to */
    Screen first_screen, before_settings;
    bool has_room_list; /* the player has seen this server's, and goes back to it */
    bool was_in_lobby;
    Micros now, next_pause_request;
    bool joining_at_launch; /* the launch settings named a server, and it has not let us in yet */
    bool failed, done;
} Navigator;

/* Shows the first screen, or joins the server that the launch settings name. */
void navigator_start(Navigator *navigator, Platform *platform, UserPreferences *preferences,
                     PlayDesc play_desc, Micros now);

/* Leaves any server, and ends the player's own. */
void navigator_stop(Navigator *navigator);

void navigator_show(Navigator *navigator, Screen screen);

/* Acts on what the player chose. Any item that gave it is the menu's activated one. */
void navigator_perform(Navigator *navigator, MenuAction action);

/* Runs one frame of the session, and follows what became of it. */
void navigator_update(Navigator *navigator, Micros now);

/* The game that is behind the screen, or NULL while the player is in no room. */
Play *navigator_play(const Navigator *navigator);
