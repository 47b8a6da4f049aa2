/* What a Navigator holds, and the moves that all of its steps share: showing a screen, and leaving
 * the server. navigator.h says which screen follows which. */
#pragma once

#include "client/game/app/own_game.h"
#include "client/game/app/play_session.h"
#include "client/game/app/replay_loader.h"
#include "client/game/app/user_preferences.h"
#include "client/game/replay/view_recorder.h"
#include "client/game/screens/ui.h"

/* It must not move. */
typedef struct Navigator {
    UserPreferences *preferences;
    Ui ui;
    PlaySession session;
    OwnGame own_game;
    BestKeeper bests;
    ViewRecorder recorder;
    ReplayLoader loader;
    Viewer *offered_viewer; /* while the player is asked whether to leave a game for it */
    bool replay_is_from_list;

    Screen came_from; /* where a refusal or a removal leads back to */
    Screen first_screen, before_side_screen;
    bool has_room_list;             /* the player has seen this server's, and goes back to it */
    bool was_in_lobby, was_resting; /* the second also after a round */
    Micros now, next_pause_request;
    bool joining_at_launch; /* the launch settings named a server, and it has not let us in yet */
    bool failed, done;
} Navigator;

/* Points the screens at the session. Call it whenever that may have begun or ended. */
void navigator_share_session(Navigator *navigator);

/* The game that is behind the screen, or NULL while the player is in no room. */
Play *navigator_play(const Navigator *navigator);

/* Where others can reach the server. There must be a client. */
InviteBase navigator_invite_base(const Navigator *navigator);

/* Leaves any server, and ends the player's own. */
void navigator_stop(Navigator *navigator);

void navigator_show(Navigator *navigator, Screen screen);

/* The focus goes to the named item, if the screen has one. */
void navigator_show_focused(Navigator *navigator, Screen screen, const char *focus);
void navigator_show_message(Navigator *navigator, Screen screen, const char *focus,
                            const char *message);

static inline const LaunchSettings *navigator_settings(const Navigator *navigator)
{
    return navigator->session.play_desc.settings;
}
