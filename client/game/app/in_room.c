#include "client/game/app/in_room.h"

#define PAUSE_REQUEST_INTERVAL (300 * MILLISECOND)

void in_room_prepare_invite(Navigator *navigator)
{
    const RoomState *room = client_room(navigator->ui.rooms.client);
    InviteBase base = navigator_invite_base(navigator);
    bool has_password = navigator->session.request.password[0] ||
                        (room->lobby.exists && (room->lobby.status.flags & ROOM_HAS_PASSWORD));
    invite_init(&navigator->ui.invite, &base, room->name, has_password);
}

static void toggle_mute(Navigator *navigator)
{
    uint32_t member = (uint32_t)menu_activated(&navigator->ui.menu)->index;
    Play *play = navigator->session.play;
    play_set_muted(play, member, !play_is_muted(play, member));
}

/* While a vote is open its answers come first, and a second press must not give one. */
static void open_players(Navigator *navigator)
{
    navigator_show_focused(navigator, SCREEN_PLAYERS, "back");
}

static void open_room(Navigator *navigator)
{
    const LobbyState *lobby = &client_room(navigator->ui.rooms.client)->lobby;
    if (lobby->exists)
        navigator_show_focused(navigator, SCREEN_ROOM,
                               lobby_state_is_open(lobby) ? "colour" : "back");
    else
        open_players(navigator);
}

void in_room_perform(Navigator *navigator, MenuAction action)
{
    RoomScreens *rooms = &navigator->ui.rooms;
    switch (action) {
    case ACTION_RESUME:
    case ACTION_START_ROUND:
    case ACTION_END_ROUND:
        navigator_show(navigator, SCREEN_PLAYING);
        break;
    case ACTION_TOGGLE_RECORDING:
        view_recorder_toggle(&navigator->recorder, rooms->client, navigator->now);
        if (navigator->ui.screen == SCREEN_PAUSE)
            navigator_show(navigator, SCREEN_PLAYING);
        break;
    case ACTION_OPEN_ROOM:
        open_room(navigator);
        break;
    case ACTION_OPEN_PLAYERS:
        open_players(navigator);
        break;
    case ACTION_OPEN_MODERATION:
        moderation_form_open(&rooms->moderation, client_room(rooms->client),
                             (uint32_t)menu_activated(&navigator->ui.menu)->index);
        navigator_show_focused(navigator, SCREEN_MODERATION,
                               rooms->moderation.is_moderator ? "action" : "back");
        break;
    case ACTION_MODERATE:
        /* The server answers in the chat. */
        if (moderation_form_submit(&rooms->moderation, rooms->client))
            navigator_show(navigator, SCREEN_PLAYING);
        break;
    case ACTION_MUTE:
        toggle_mute(navigator);
        break;
    case ACTION_INVITE:
        in_room_prepare_invite(navigator);
        invite_copy(&navigator->ui.invite, navigator->now);
        navigator_show(navigator, SCREEN_INVITE);
        break;
    case ACTION_COPY_LINK:
        invite_copy(&navigator->ui.invite, navigator->now);
        break;
    default:
        break;
    }
}

/* Where it holds up nobody else, any menu pauses the game. */
void in_room_follow(Navigator *navigator)
{
    Client *client = navigator->ui.rooms.client;
    const RoomState *room = client_room(client);
    Screen screen = navigator->ui.screen;
    bool in_lobby = lobby_state_is_open(&room->lobby);
    if (navigator->was_in_lobby && !in_lobby &&
        (screen == SCREEN_ROOM || screen == SCREEN_PLAYERS || screen == SCREEN_INVITE))
        navigator_show(navigator, SCREEN_PLAYING);
    navigator->was_in_lobby = in_lobby;
    bool rests = in_lobby || room->round.phase == ROUND_OVER;
    if (navigator->was_resting && !rests &&
        (screen == SCREEN_LEADERBOARD || screen == SCREEN_GREETING))
        navigator_show(navigator, SCREEN_PLAYING);
    navigator->was_resting = rests;

    bool pauses = navigator->ui.screen != SCREEN_PLAYING;
    if (!lobby_state_may_pause(&room->lobby, room->own_number) ||
        pauses == lobby_state_is_paused(&room->lobby)) {
        navigator->next_pause_request = 0;
    } else if (navigator->now >= navigator->next_pause_request) {
        client_request(client, (LobbyRequest){REQUEST_PAUSE, .value = pauses});
        navigator->next_pause_request = navigator->now + PAUSE_REQUEST_INTERVAL;
    }
}
