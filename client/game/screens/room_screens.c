#include "client/game/screens/room_screens.h"

#include "client/game/menu/menu_draw.h"
#include "client/game/rooms/room_list.h"

void room_screens_menu(RoomScreens *screens, Screen screen, Menu *menu, TextField *name,
                       Viewport viewport, Micros now)
{
    const Client *client = screens->client;
    ListPanel *list = &screens->list;
    if (screen == SCREEN_SETUP)
        *list = setup_menu(menu, &screens->forms, name, viewport);
    else if (screen == SCREEN_NEW_ROOM)
        *list = new_room_menu(menu, &screens->forms, viewport);
    else if (screen == SCREEN_ROOM_ENTRY)
        *list = room_entry_menu(menu, &screens->forms, viewport);
    else if (screen == SCREEN_ROOM_LIST)
        *list = room_list_menu(menu, client_rooms(client), viewport);
    else if (screen == SCREEN_ROOM)
        *list = room_settings_menu(&screens->settings, menu, client_room(client), screens->first,
                                   viewport, now);
    else if (screen == SCREEN_MODERATION)
        *list = moderation_form_menu(&screens->moderation, menu, client_room(client), viewport);
    else if (screen == SCREEN_LEADERBOARD)
        board_screen_menu(&screens->board, menu, client, screens->first, viewport);
    else if (screen == SCREEN_GREETING)
        greeting_screen_menu(&screens->greeting, menu,
                             community_state_news(&client_room(client)->community)->greeting,
                             screens->first, viewport);
    else
        *list = player_list_menu(&screens->players, menu, client_room(client), screens->first,
                                 viewport, now);
}

static void turn_page(RoomScreens *screens, Screen screen)
{
    if (screen == SCREEN_ROOM_LIST)
        client_browse_from(screens->client, (uint32_t)list_panel_next_page(&screens->list));
    else if (screen == SCREEN_LEADERBOARD)
        screens->first = board_screen_next_page(&screens->board, screens->client);
    else if (screen == SCREEN_GREETING)
        screens->first = screens->greeting.next;
    else
        screens->first = list_panel_next_page(&screens->list);
}

static void change_board(RoomScreens *screens, const MenuItem *item)
{
    board_choice_send(&screens->board.choice, item, screens->client);
    screens->first = 0;
}

static void toggle_ready(Client *client)
{
    const RoomState *room = client_room(client);
    bool ready = lobby_state_member_flags(&room->lobby, room->own_number) & MEMBER_READY;
    if (lobby_state_is_open(&room->lobby))
        client_request(client, (LobbyRequest){REQUEST_READY, .value = !ready});
}

void room_screens_act(RoomScreens *screens, Screen screen, MenuAction action, const MenuItem *item,
                      Micros now)
{
    Client *client = screens->client;
    if (action == ACTION_NEXT_PAGE)
        turn_page(screens, screen);
    else if (action == ACTION_CHANGE_BOARD)
        change_board(screens, item);
    else if (action == ACTION_VOTE_YES || action == ACTION_VOTE_NO)
        client_vote(client, action == ACTION_VOTE_YES);
    else if (action == ACTION_CHANGE_ROOM)
        room_settings_send(&screens->settings, item, client, now);
    else if (action == ACTION_REMOVE)
        player_list_remove(&screens->players, (uint32_t)item->index, client);
    else if (action == ACTION_TOGGLE_READY)
        toggle_ready(client);
    else if (action == ACTION_START_ROUND || action == ACTION_END_ROUND)
        client_request(client,
                       (LobbyRequest){.type = action == ACTION_START_ROUND ? REQUEST_START
                                                                           : REQUEST_END_ROUND});
}

static const char *note_of(const RoomScreens *screens, Screen screen)
{
    return screen == SCREEN_ROOM ? room_settings_note(client_room(screens->client))
                                 : room_entry_note(&screens->forms);
}

void room_screens_draw(const RoomScreens *screens, Screen screen, const Menu *menu,
                       const DrawContext *context)
{
    const ListPanel *list = &screens->list;
    if (screen == SCREEN_ROOM_LIST)
        room_list_draw(list, context, client_rooms(screens->client), screens->message.text);
    else if (screen == SCREEN_PLAYERS)
        player_list_draw(&screens->players, list, context, client_room(screens->client));
    else if (screen == SCREEN_MODERATION)
        moderation_form_draw(&screens->moderation, list, context, client_room(screens->client));
    else if (screen == SCREEN_LEADERBOARD)
        board_screen_draw(&screens->board, context, screens->client);
    else if (screen == SCREEN_GREETING)
        greeting_screen_draw(&screens->greeting, context);
    else if (screen == SCREEN_NEW_ROOM)
        list_panel_draw(list, context, new_room_note(&screens->forms, menu).text,
                        screens->message.text);
    else if (screen == SCREEN_SETUP)
        list_panel_draw(list, context, setup_note(&screens->forms, screens->bests).text,
                        screens->message.text);
    else
        list_panel_draw(list, context, note_of(screens, screen), screens->message.text);
    menu_draw(menu, context);
    if (screen == SCREEN_ROOM)
        room_settings_draw_swatch(&screens->settings, menu, context);
}
