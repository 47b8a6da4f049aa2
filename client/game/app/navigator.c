#include "client/game/app/navigator.h"

#include "client/game/rooms/room_list.h"
#include "common/base/text.h"

#include <stdio.h>

#define PAUSE_REQUEST_INTERVAL (300 * MILLISECOND)

static const LaunchSettings *settings_of(const Navigator *navigator)
{
    return navigator->session.play_desc.settings;
}

static void share_session(Navigator *navigator)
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
    navigator->ui.now = navigator->now;
}

void navigator_show(Navigator *navigator, Screen screen)
{
    share_session(navigator);
    ui_show(&navigator->ui, screen);
    if (navigator->session.play)
        play_reset_input(navigator->session.play);
    window_set_aiming(navigator->session.play_desc.window, screen == SCREEN_PLAYING);
    /* Saving here, and not at each change, keeps a dragged slider from waiting on the disk. */
    user_preferences_save(navigator->preferences);
}

static void show_focused(Navigator *navigator, Screen screen, const char *focus)
{
    navigator_show(navigator, screen);
    if (menu_find(&navigator->ui.menu, focus))
        menu_focus_on(&navigator->ui.menu, focus);
}

static void show_with_message(Navigator *navigator, Screen screen, const char *focus,
                              const char *message)
{
    problem_set(&navigator->ui.rooms.message, "%s", message);
    show_focused(navigator, screen, focus);
}

/* ---- Going in ---- */

static void join(Navigator *navigator, JoinRequest request)
{
    navigator->came_from = navigator->ui.screen;
    navigator->first_screen = SCREEN_PLAYING;
    navigator->ui.rooms.message = (Problem){0};
    form_set_message(&navigator->ui.form, "");
    play_session_end(&navigator->session, navigator->now);
    play_session_begin(&navigator->session, &request, navigator->now);
    navigator_show(navigator, SCREEN_CONNECTING);
}

/* Another request to the server of the last one. */
static void join_room(Navigator *navigator, const char *room, RoomWish wish)
{
    JoinRequest request = navigator->session.request;
    text_copy(request.room, sizeof request.room, room);
    request.wish = wish;
    join(navigator, request);
}

static void browse(Navigator *navigator)
{
    join_room(navigator, "", (RoomWish){.intent = INTENT_BROWSE});
}

static void submit_form(Navigator *navigator, bool browses)
{
    JoinRequest request;
    const char *wrong = form_read(&navigator->ui.form, &request);
    if (wrong) {
        show_focused(navigator, SCREEN_FORM, wrong);
        return;
    }
    /* A page's player has followed a link, and expects to play at once. */
    if (browses || (!request.room[0] && !settings_of(navigator)->fixed_server)) {
        request.room[0] = '\0';
        request.wish.intent = INTENT_BROWSE;
    }
    navigator->has_room_list = false;
    join(navigator, request);
}

static void open_room_form(Navigator *navigator, Screen screen, const char *room)
{
    room_forms_reset(&navigator->ui.rooms.forms, room);
    play_session_end(&navigator->session, navigator->now);
    show_with_message(navigator, screen, room[0] ? "room_password" : "room", "");
}

static void submit_room_form(Navigator *navigator, JoinIntent intent)
{
    JoinRequest request = navigator->session.request;
    room_forms_read(&navigator->ui.rooms.forms, intent, &request);
    if (intent == INTENT_CREATE || request.room[0])
        join(navigator, request);
    else
        show_with_message(navigator, SCREEN_ROOM_ENTRY, "room", "Type the room's name.");
}

static void pick_room(Navigator *navigator)
{
    RoomRow room = *room_list_row_of(menu_activated(&navigator->ui.menu));
    if ((room.flags & ROOM_HAS_PASSWORD) && !(room.flags & ROOM_LOCKED))
        open_room_form(navigator, SCREEN_ROOM_ENTRY, room.name);
    else
        join_room(navigator, room.name, (RoomWish){.any_room = true});
}

static void open_setup(Navigator *navigator, bool hosts)
{
    RoomForms *forms = &navigator->ui.rooms.forms;
    room_forms_reset(forms, "");
    forms->hosts = hosts;
    forms->is_private = !hosts;
    show_with_message(navigator, SCREEN_SETUP, "start", "");
}

/* A host begins in the lobby, with the link on the screen. Solo skips the lobby unless the player
 * wants to choose the rules. */
static void start_own_game(Navigator *navigator, bool chooses_rules)
{
    const RoomForms *forms = &navigator->ui.rooms.forms;
    JoinRequest request = {0};
    if (!form_read_name(&navigator->ui.form, &request)) {
        show_with_message(navigator, SCREEN_SETUP, "name", "Type a name.");
        return;
    }
    room_forms_read(forms, INTENT_CREATE, &request);
    if (!forms->hosts)
        text_copy(request.room, sizeof request.room, "Solo");
    navigator->first_screen = chooses_rules ? SCREEN_ROOM : SCREEN_PLAYING;
    if (forms->hosts)
        navigator->first_screen = SCREEN_INVITE;
    else if (!chooses_rules)
        request.wish.create_flags |= CREATE_START_AT_ONCE;
    navigator->came_from = SCREEN_SETUP;
    own_game_start(&navigator->own_game, navigator->session.platform, setup_server(forms), &request,
                   forms->bots, navigator->now);
    show_with_message(navigator, SCREEN_CONNECTING, "cancel", "");
}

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
    ui_init(ui, settings, &request, &preferences->current, play_desc.window->font);
    ui->rooms.players = (PlayerList){.is_muted = is_muted, .context = &navigator->session};
    best_keeper_open(&navigator->bests, platform);
    ui->dialog.bests = ui->rooms.bests = &navigator->bests;
    ui->rooms.forms.difficulty = CAMPAIGN_NORMAL;
    ui_lay_out(ui, window_viewport(play_desc.window));

    navigator->came_from = SCREEN_FORM;
    navigator->first_screen = SCREEN_PLAYING;
    if (settings->fixed_server ? request.name[0] : settings->has_address) {
        play_session_begin(&navigator->session, &request, now);
        navigator_show(navigator, SCREEN_CONNECTING);
    } else {
        show_focused(navigator, settings->fixed_server ? SCREEN_FORM : SCREEN_TITLE, "name");
    }
}

/* ---- Coming out ---- */

void navigator_stop(Navigator *navigator)
{
    play_session_end(&navigator->session, navigator->now);
    own_game_stop(&navigator->own_game);
    navigator->joining_at_launch = false;
}

static void leave_server(Navigator *navigator)
{
    navigator_stop(navigator);
    form_start_over(&navigator->ui.form);
    show_focused(navigator, SCREEN_FORM, settings_of(navigator)->fixed_server ? "join" : "address");
}

/* A server that has stopped answering has no list of rooms to go back to. */
static void leave(Navigator *navigator)
{
    if (navigator->came_from == SCREEN_SETUP) {
        navigator_stop(navigator);
        navigator_show(navigator, SCREEN_TITLE);
    } else if (navigator->has_room_list &&
               navigator->session.request.wish.intent != INTENT_BROWSE &&
               navigator->ui.screen != SCREEN_RECONNECTING) {
        browse(navigator);
    } else {
        leave_server(navigator);
    }
}

static bool is_about_the_room(Reason reason)
{
    return reason == REASON_ROOM_FULL || reason == REASON_ROOM_LOCKED || reason == REASON_REMOVED ||
           reason == REASON_ROOM_EXISTS || reason == REASON_BAD_NAME || reason == REASON_FULL ||
           reason == REASON_GUESSES;
}

/* Whoever named a server at launch may be a script, which cannot read the window. */
static void report_failure(Navigator *navigator, const SessionFailure *failure)
{
    bool exits = settings_of(navigator)->exit_on_error;
    if (!navigator->joining_at_launch && !exits)
        return;
    fprintf(stderr, "arcfire: %s: %s\n", join_request_address(&navigator->session.request).text,
            failure->problem.text);
    navigator->failed = true;
    navigator->done |= exits;
}

static void fail(Navigator *navigator, const SessionFailure *failure)
{
    report_failure(navigator, failure);
    navigator_stop(navigator);
    const JoinRequest *request = &navigator->session.request;
    const char *text = failure->problem.text;
    Screen from = navigator->came_from;
    bool recovers = is_about_the_room(failure->reason) && request->wish.intent != INTENT_BROWSE;
    if (from == SCREEN_SETUP) {
        show_with_message(navigator, SCREEN_SETUP, "start", text);
    } else if (failure->reason == REASON_ROOM_PASSWORD) {
        room_forms_reset(&navigator->ui.rooms.forms, request->room);
        show_with_message(navigator, SCREEN_ROOM_ENTRY, "room_password", text);
    } else if (recovers && (from == SCREEN_NEW_ROOM || from == SCREEN_ROOM_ENTRY)) {
        show_with_message(navigator, from, "room", text);
    } else if (recovers && from == SCREEN_ROOM_LIST) {
        browse(navigator);
        navigator->ui.rooms.message = failure->problem;
    } else {
        show_focused(navigator, SCREEN_FORM,
                     form_refuse(&navigator->ui.form, failure->reason, text));
    }
}

/* ---- In a room ---- */

static void prepare_invite(Navigator *navigator)
{
    const RoomState *room = client_room(navigator->ui.rooms.client);
    InviteBase base = {navigator->session.request.server, (uint16_t)room->web.port, ""};
    text_copy(base.url, sizeof base.url, room->web.url);
    if (navigator->own_game.server)
        base = local_server_info(navigator->own_game.server).invite;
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

static void open_room(Navigator *navigator)
{
    const LobbyState *lobby = &client_room(navigator->ui.rooms.client)->lobby;
    if (lobby->exists)
        show_focused(navigator, SCREEN_ROOM, lobby_state_is_open(lobby) ? "colour" : "back");
    else
        navigator_show(navigator, SCREEN_PLAYERS);
}

static void perform_in_room(Navigator *navigator, MenuAction action)
{
    switch (action) {
    case ACTION_RESUME:
    case ACTION_START_ROUND:
    case ACTION_END_ROUND:
        navigator_show(navigator, SCREEN_PLAYING);
        break;
    case ACTION_OPEN_ROOM:
        open_room(navigator);
        break;
    case ACTION_OPEN_PLAYERS:
        navigator_show(navigator, SCREEN_PLAYERS);
        break;
    case ACTION_MUTE:
        toggle_mute(navigator);
        break;
    case ACTION_INVITE:
        prepare_invite(navigator);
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

static void perform_on_the_way_in(Navigator *navigator, MenuAction action)
{
    switch (action) {
    case ACTION_OPEN_SOLO:
    case ACTION_OPEN_HOST:
        open_setup(navigator, action == ACTION_OPEN_HOST);
        break;
    case ACTION_START_OWN_GAME:
    case ACTION_SET_UP_OWN_GAME:
        start_own_game(navigator, action == ACTION_SET_UP_OWN_GAME);
        break;
    case ACTION_OPEN_FORM:
        form_start_over(&navigator->ui.form);
        show_focused(navigator, SCREEN_FORM, "name");
        break;
    case ACTION_JOIN_ANY_ROOM:
        text_field_set(&navigator->ui.form.room, "");
        submit_form(navigator, false);
        break;
    case ACTION_JOIN:
    case ACTION_BROWSE:
        submit_form(navigator, action == ACTION_BROWSE);
        break;
    case ACTION_QUICK_PLAY:
        join_room(navigator, "", (RoomWish){.intent = INTENT_QUICK_PLAY});
        break;
    case ACTION_PICK_ROOM:
        pick_room(navigator);
        break;
    case ACTION_OPEN_NEW_ROOM:
        navigator->ui.rooms.forms.is_private = false;
        open_room_form(navigator, SCREEN_NEW_ROOM, "");
        break;
    case ACTION_OPEN_ROOM_ENTRY:
        open_room_form(navigator, SCREEN_ROOM_ENTRY, "");
        break;
    case ACTION_MAKE_ROOM:
    case ACTION_ENTER_ROOM:
        submit_room_form(navigator, action == ACTION_MAKE_ROOM ? INTENT_CREATE : INTENT_JOIN);
        break;
    case ACTION_BACK_TO_ROOMS:
        (navigator->has_room_list ? browse : leave_server)(navigator);
        break;
    default:
        break;
    }
}

void navigator_perform(Navigator *navigator, MenuAction action)
{
    Ui *ui = &navigator->ui;
    room_screens_act(&ui->rooms, ui->screen, action, menu_activated(&ui->menu), navigator->now);
    switch (action) {
    case ACTION_OPEN_TITLE:
        navigator_show(navigator, SCREEN_TITLE);
        break;
    case ACTION_OPEN_SETTINGS:
        navigator->before_settings = ui->screen;
        navigator_show(navigator, SCREEN_SETTINGS);
        break;
    case ACTION_CLOSE_SETTINGS:
        show_focused(navigator, navigator->before_settings, "settings");
        break;
    case ACTION_LEAVE:
        leave(navigator);
        break;
    case ACTION_QUIT:
        navigator->done = true;
        break;
    default:
        perform_on_the_way_in(navigator, action);
        perform_in_room(navigator, action);
        break;
    }
}

/* ---- Following the session ---- */

/* Only what the player typed is worth offering again, and not a room that they picked or made. */
static void note_arrival(Navigator *navigator)
{
    const JoinRequest *request = &navigator->session.request;
    if (navigator->came_from == SCREEN_FORM)
        user_preferences_note_join(navigator->preferences, request);
    else
        text_copy(navigator->preferences->current.name, NAME_SIZE, request->name);
    navigator->joining_at_launch = navigator->failed = false;
    navigator->was_in_lobby = false;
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
        fail(navigator, &failure);
        return;
    }
    if (navigator->first_screen == SCREEN_INVITE)
        prepare_invite(navigator);
    show_with_message(navigator, navigator->first_screen, "start", "");
}

/* Where it holds up nobody else, any menu pauses the game. */
static void follow_lobby(Navigator *navigator)
{
    Client *client = navigator->ui.rooms.client;
    const RoomState *room = client_room(client);
    Screen screen = navigator->ui.screen;
    bool in_lobby = lobby_state_is_open(&room->lobby);
    if (navigator->was_in_lobby && !in_lobby &&
        (screen == SCREEN_ROOM || screen == SCREEN_PLAYERS || screen == SCREEN_INVITE))
        navigator_show(navigator, SCREEN_PLAYING);
    navigator->was_in_lobby = in_lobby;

    bool pauses = navigator->ui.screen != SCREEN_PLAYING;
    if (!lobby_state_may_pause(&room->lobby, room->own_number) ||
        pauses == lobby_state_is_paused(&room->lobby)) {
        navigator->next_pause_request = 0;
    } else if (navigator->now >= navigator->next_pause_request) {
        client_request(client, (LobbyRequest){REQUEST_PAUSE, .value = pauses});
        navigator->next_pause_request = navigator->now + PAUSE_REQUEST_INTERVAL;
    }
}

static void follow_phase(Navigator *navigator, ClientPhase phase)
{
    Screen screen = navigator->ui.screen;
    if (phase == CLIENT_BROWSING && screen == SCREEN_CONNECTING) {
        note_arrival(navigator);
        navigator->has_room_list = true;
        navigator_show(navigator, SCREEN_ROOM_LIST);
    } else if (phase == CLIENT_RECONNECTING && screen != SCREEN_RECONNECTING) {
        navigator_show(navigator, SCREEN_RECONNECTING);
    } else if (phase == CLIENT_PLAYING && screen == SCREEN_CONNECTING) {
        enter_room(navigator);
    } else if (phase == CLIENT_PLAYING &&
               (screen == SCREEN_RECONNECTING || screen == SCREEN_ROOM_LIST)) {
        navigator_show(navigator, SCREEN_PLAYING);
    } else if (phase == CLIENT_PLAYING) {
        follow_lobby(navigator);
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
    SessionFailure failure = {0};
    OwnGameNews news = own_game_update(&navigator->own_game, now, &failure.problem);
    if (news == OWN_GAME_READY)
        play_session_begin(&navigator->session, &navigator->own_game.request, now);
    if (news == OWN_GAME_FAILED || !play_session_update(&navigator->session, now, &failure)) {
        fail(navigator, &failure);
        return;
    }
    share_session(navigator);
    follow_campaign(navigator);
    const ClientStatus *status = play_session_status(&navigator->session);
    if (status)
        follow_phase(navigator, status->phase);
}

Play *navigator_play(const Navigator *navigator)
{
    Screen screen = navigator->ui.screen;
    return screen == SCREEN_CONNECTING || screen == SCREEN_ROOM_LIST ? NULL
                                                                     : navigator->session.play;
}
