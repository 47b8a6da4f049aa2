#include "client/game/app/way_in.h"

#include "client/game/rooms/room_list.h"
#include "common/base/text.h"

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

void way_in_browse(Navigator *navigator)
{
    join_room(navigator, "", (RoomWish){.intent = INTENT_BROWSE});
}

static void submit_form(Navigator *navigator, bool browses)
{
    JoinRequest request;
    const char *wrong = form_read(&navigator->ui.form, &request);
    if (wrong) {
        navigator_show_focused(navigator, SCREEN_FORM, wrong);
        return;
    }
    /* A page's player has followed a link, and expects to play at once. */
    if (browses || (!request.room[0] && !navigator_settings(navigator)->fixed_server)) {
        request.room[0] = '\0';
        request.wish.intent = INTENT_BROWSE;
    }
    navigator->has_room_list = false;
    join(navigator, request);
}

static void open_room_form(Navigator *navigator, Screen screen, const char *room)
{
    room_forms_reset(&navigator->ui.rooms.forms, room);
    if (screen != SCREEN_NEW_ROOM)
        play_session_end(&navigator->session, navigator->now);
    navigator_show_message(navigator, screen, room[0] ? "room_password" : "room", "");
}

static void submit_room_form(Navigator *navigator, JoinIntent intent)
{
    JoinRequest request = navigator->session.request;
    room_forms_read(&navigator->ui.rooms.forms, intent, &request);
    if (intent == INTENT_CREATE || request.room[0])
        join(navigator, request);
    else
        navigator_show_message(navigator, SCREEN_ROOM_ENTRY, "room", "Type the room's name.");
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
    forms->types.count = 0;
    forms->hosts = hosts;
    forms->is_private = !hosts;
    navigator_show_message(navigator, SCREEN_SETUP, "start", "");
}

/* A host begins in the lobby, with the link on the screen. Solo skips the lobby unless the player
 * wants to choose the rules. */
static void start_own_game(Navigator *navigator, bool chooses_rules)
{
    const RoomForms *forms = &navigator->ui.rooms.forms;
    JoinRequest request = {0};
    if (!form_read_name(&navigator->ui.form, &request)) {
        navigator_show_message(navigator, SCREEN_SETUP, "name", "Type a name.");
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
    navigator_show_message(navigator, SCREEN_CONNECTING, "cancel", "");
}

void way_in_follow_new_room(Navigator *navigator)
{
    const RoomTypeList *types = client_room_types(navigator->ui.rooms.client);
    if (types->stage == ANSWER_AWAITED)
        return;
    room_forms_set_types(&navigator->ui.rooms.forms, types);
    play_session_end(&navigator->session, navigator->now);
}

void way_in_perform(Navigator *navigator, MenuAction action)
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
        navigator_show_focused(navigator, SCREEN_FORM, "name");
        break;
    case ACTION_JOIN_ANY_ROOM:
        text_field_set(&navigator->ui.form.room, "");
        submit_form(navigator, false);
        break;
    case ACTION_JOIN_AS_PLAYER:
        navigator->ui.form.spectate = false;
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
    default:
        break;
    }
}
