#include "client/game/app/navigator.h"

#include "client/game/app/in_replay.h"
#include "client/game/app/in_room.h"
#include "client/game/app/way_in.h"
#include "client/game/app/way_out.h"
#include "common/base/text.h"

/* A saved place brings its own name. */
static JoinRequest first_request(const LaunchSettings *settings)
{
    JoinRequest request = settings->request;
    request.wish.intent = INTENT_QUICK_PLAY;
    if (settings->has_place) {
        text_copy(request.name, sizeof request.name, settings->place.name);
        request.spectate = settings->place.spectate;
    }
    return request;
}

static bool is_muted(const void *session, uint32_t member)
{
    return play_is_muted(((const PlaySession *)session)->play, member);
}

void navigator_start(Navigator *navigator, Platform *platform, UserPreferences *preferences,
                     PlayDesc play_desc, Micros now)
{
    const LaunchSettings *settings = play_desc.settings;
    JoinRequest request = first_request(settings);
    navigator->preferences = preferences;
    navigator->now = now;
    navigator->joining_at_launch = settings->has_address && !settings->fixed_server;
    play_session_init(&navigator->session, platform, play_desc);
    Ui *ui = &navigator->ui;
    navigator->recorder = (ViewRecorder){.platform = platform, .toast = &ui->toast};
    ui_init(ui, settings, &request, &preferences->current, play_desc.window->font);
    ui->rooms.players = (PlayerList){.is_muted = is_muted, .context = &navigator->session};
    best_keeper_open(&navigator->bests, platform);
    ui->dialog.bests = ui->rooms.bests = &navigator->bests;
    ui->rooms.forms.difficulty = CAMPAIGN_NORMAL;
    ui_lay_out(ui, window_viewport(play_desc.window));

    navigator->came_from = SCREEN_FORM;
    navigator->first_screen = SCREEN_PLAYING;
    if (settings->replay.name && !settings->has_place) {
        in_replay_start(navigator);
    } else if (settings->fixed_server ? request.name[0] : settings->has_address) {
        play_session_begin(&navigator->session, &request, now);
        navigator_show(navigator, SCREEN_CONNECTING);
    } else {
        navigator_show_focused(navigator, settings->fixed_server ? SCREEN_FORM : SCREEN_TITLE,
                               "name");
    }
}

void navigator_close(Navigator *navigator)
{
    navigator_stop(navigator);
    view_recorder_close(&navigator->recorder);
    in_replay_stop(navigator);
}

/* Each side screen leads back to whichever screen opened it. */
static void open_side_screen(Navigator *navigator, Screen screen)
{
    navigator->before_side_screen = navigator->ui.screen;
    navigator_show(navigator, screen);
}

static void close_side_screen(Navigator *navigator)
{
    Screen screen = navigator->ui.screen;
    const char *button = screen == SCREEN_LEADERBOARD ? "leaderboard" : "greeting";
    navigator_show_focused(navigator, navigator->before_side_screen,
                           screen == SCREEN_SETTINGS ? "settings" : button);
}

void navigator_perform(Navigator *navigator, MenuAction action)
{
    Ui *ui = &navigator->ui;
    if (!screen_is_for_replays(ui->screen))
        room_screens_act(&ui->rooms, ui->screen, action, menu_activated(&ui->menu), navigator->now);
    switch (action) {
    case ACTION_OPEN_TITLE:
        navigator_show(navigator, SCREEN_TITLE);
        break;
    case ACTION_OPEN_SETTINGS:
        open_side_screen(navigator, SCREEN_SETTINGS);
        break;
    case ACTION_GO_BACK:
        close_side_screen(navigator);
        break;
    case ACTION_OPEN_LEADERBOARD:
        board_screen_open(&ui->rooms.board, ui->rooms.client);
        open_side_screen(navigator, SCREEN_LEADERBOARD);
        break;
    case ACTION_OPEN_GREETING:
        open_side_screen(navigator, SCREEN_GREETING);
        break;
    case ACTION_BACK_TO_ROOMS:
        way_out_leave_form(navigator);
        break;
    case ACTION_LEAVE:
        way_out_leave(navigator);
        break;
    case ACTION_QUIT:
        navigator->done = true;
        break;
    default:
        way_in_perform(navigator, action);
        in_room_perform(navigator, action);
        in_replay_perform(navigator, action);
        break;
    }
}

/* Only what the player typed is worth offering again, and not a room that they picked or made. */
static void note_arrival(Navigator *navigator)
{
    const JoinRequest *request = &navigator->session.request;
    if (navigator->came_from == SCREEN_FORM)
        user_preferences_note_join(navigator->preferences, request);
    else
        text_copy(navigator->preferences->current.name, NAME_SIZE, request->name);
    navigator->joining_at_launch = navigator->failed = false;
    navigator->was_in_lobby = navigator->was_resting = false;
}

static void enter_room(Navigator *navigator)
{
    /* The forms that make a room or ask for its password have done their work. */
    if (navigator->came_from != SCREEN_SETUP)
        navigator->came_from = navigator->has_room_list ? SCREEN_ROOM_LIST : SCREEN_FORM;
    note_arrival(navigator);
    SessionFailure failure = {0};
    const char *room = client_room(navigator->ui.rooms.client)->name;
    if (navigator->own_game.server &&
        !own_game_send_bots(&navigator->own_game, room, &failure.problem)) {
        way_out_fail(navigator, &failure);
        return;
    }
    if (navigator->first_screen == SCREEN_INVITE)
        in_room_prepare_invite(navigator);
    navigator_show_message(navigator, navigator->first_screen, "start", "");
}

static void follow_phase(Navigator *navigator, ClientPhase phase)
{
    Screen screen = navigator->ui.screen;
    if (phase == CLIENT_BROWSING && screen == SCREEN_CONNECTING) {
        note_arrival(navigator);
        navigator->has_room_list = true;
        client_ask_room_types(navigator->ui.rooms.client);
        navigator_show(navigator, SCREEN_ROOM_LIST);
    } else if (phase == CLIENT_BROWSING && screen == SCREEN_NEW_ROOM) {
        way_in_follow_new_room(navigator);
        navigator_share_session(navigator);
    } else if (phase == CLIENT_RECONNECTING && screen != SCREEN_RECONNECTING &&
               screen != SCREEN_REPLAY_QUESTION) {
        navigator_show(navigator, SCREEN_RECONNECTING);
    } else if (phase == CLIENT_PLAYING && screen == SCREEN_CONNECTING) {
        enter_room(navigator);
    } else if (phase == CLIENT_PLAYING &&
               (screen == SCREEN_RECONNECTING || screen == SCREEN_ROOM_LIST)) {
        navigator_show(navigator, SCREEN_PLAYING);
    } else if (phase == CLIENT_PLAYING) {
        in_room_follow(navigator);
    }
}

static void follow_campaign(Navigator *navigator)
{
    const Play *play = navigator->session.play;
    best_keeper_update(&navigator->bests, play ? client_room(play_client(play)) : NULL,
                       play ? play_waves_missed(play) : 0);
    dialog_update(&navigator->ui.dialog);
}

void navigator_update(Navigator *navigator, Micros now)
{
    navigator->now = now;
    in_replay_update(navigator);
    view_recorder_update(&navigator->recorder, navigator->ui.rooms.client, now);
    SessionFailure failure = {0};
    OwnGameNews news = own_game_update(&navigator->own_game, now, &failure.problem);
    if (news == OWN_GAME_READY)
        play_session_begin(&navigator->session, &navigator->own_game.request, now);
    if (news == OWN_GAME_FAILED || !play_session_update(&navigator->session, now, &failure)) {
        way_out_fail(navigator, &failure);
        return;
    }
    navigator_share_session(navigator);
    follow_campaign(navigator);
    const ClientStatus *status = play_session_status(&navigator->session);
    if (status)
        follow_phase(navigator, status->phase);
}
