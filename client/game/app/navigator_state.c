#include "client/game/app/navigator_state.h"

#include "common/base/text.h"

InviteBase navigator_invite_base(const Navigator *navigator)
{
    if (navigator->own_game.server)
        return local_server_info(navigator->own_game.server).invite;
    const Client *client = navigator->ui.rooms.client;
    const WebAddress *web = client_status(client)->phase == CLIENT_BROWSING
                                ? &client_board(client)->header.web
                                : &client_room(client)->web;
    InviteBase base = {navigator->session.request.server, (uint16_t)web->port, ""};
    text_copy(base.url, sizeof base.url, web->url);
    return base;
}

static bool links_replays(const Navigator *navigator)
{
    if (!navigator->ui.rooms.client)
        return false;
    InviteBase base = navigator_invite_base(navigator);
    return !invite_link_build(&base, "").desktop_only;
}

void navigator_share_session(Navigator *navigator)
{
    Play *play = navigator->session.play;
    navigator->ui.rooms.client = play ? play_client(play) : NULL;
    navigator->ui.frame = play ? play_frame(play) : NULL;
    navigator->ui.dialog.frame = navigator->ui.frame;
    navigator->ui.dialog.client = navigator->ui.rooms.client;
    navigator->ui.dialog.atlas = play ? play_atlas(play) : NULL;
    navigator->ui.runs_server = navigator->own_game.server;
    navigator->ui.is_solo =
        navigator->ui.runs_server && navigator->own_game.kind == LOCAL_SERVER_SOLO;
    navigator->ui.dialog.links_replays = navigator->ui.rooms.board.links_replays =
        links_replays(navigator);
    navigator->ui.is_recording = navigator->recorder.is_recording;
    navigator->ui.now = navigator->now;
}

void navigator_show(Navigator *navigator, Screen screen)
{
    navigator_share_session(navigator);
    ui_show(&navigator->ui, screen);
    if (navigator->session.play)
        play_reset_input(navigator->session.play);
    window_set_aiming(navigator->session.play_desc.window, screen == SCREEN_PLAYING);
    /* Saving here, and not at each change, keeps a dragged slider from waiting on the disk. */
    user_preferences_save(navigator->preferences);
}

void navigator_show_focused(Navigator *navigator, Screen screen, const char *focus)
{
    navigator_show(navigator, screen);
    if (menu_find(&navigator->ui.menu, focus))
        menu_focus_on(&navigator->ui.menu, focus);
}

void navigator_show_message(Navigator *navigator, Screen screen, const char *focus,
                            const char *message)
{
    problem_set(&navigator->ui.rooms.message, "%s", message);
    navigator_show_focused(navigator, screen, focus);
}

void navigator_stop(Navigator *navigator)
{
    play_session_end(&navigator->session, navigator->now);
    own_game_stop(&navigator->own_game);
    navigator->joining_at_launch = false;
}

Play *navigator_play(const Navigator *navigator)
{
    const ClientStatus *status = play_session_status(&navigator->session);
    bool browses = status && status->phase == CLIENT_BROWSING;
    return navigator->ui.screen == SCREEN_CONNECTING || browses ? NULL : navigator->session.play;
}
