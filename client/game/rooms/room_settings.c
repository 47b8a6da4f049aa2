#include "client/game/rooms/room_settings.h"

#include "client/game/gfx/emblem.h"

#include <string.h>

#define ANSWER_TIME SECOND

_Static_assert((int)LOBBY_COLOURS == PLAYER_COLOUR_COUNT, "the lobby offers the whole palette");

static bool is_taken(const RoomState *room, uint32_t colour)
{
    const LobbyStatus *status = &room->lobby.status;
    for (uint32_t i = 0; status->count <= LOBBY_COLOURS && i < status->count; i++)
        if (status->rows[i].colour == colour && status->rows[i].number != room->own_number)
            return true;
    return false;
}

static MenuItem colour_item(RoomSettingsScreen *screen, const RoomState *room, bool settled)
{
    const Member *own = room_state_member(room, room->own_number);
    int32_t count = 0;
    for (uint32_t colour = 1; colour <= LOBBY_COLOURS; colour++) {
        bool is_own = own && own->colour == colour;
        if (is_own && settled)
            screen->colour_choice = count;
        /* The last is always offered if none is free, since a choice needs an option. */
        if (is_own || !is_taken(room, colour) || (colour == LOBBY_COLOURS && count == 0)) {
            screen->colours[count] = colour;
            screen->colour_names[count++] = palette_player_name(colour);
        }
    }
    screen->colour_choice = MIN(screen->colour_choice, count - 1);
    return (MenuItem){"colour",
                      "Colour",
                      ITEM_CHOICE,
                      .action = ACTION_CHANGE_ROOM,
                      .value = &screen->colour_choice,
                      .choices = screen->colour_names,
                      .choice_count = count,
                      .disabled = !own || !own->colour || !lobby_state_is_open(&room->lobby)};
}

static MenuItem setting_item(RoomSettingsScreen *screen, Menu *menu, const RoomState *room,
                             size_t index, bool settled)
{
    const Setting *setting = &room->lobby.settings[index];
    int32_t *value = &screen->values[index];
    if (settled || *value >= (int32_t)setting->count)
        *value = (int32_t)setting->value;
    for (uint32_t i = 0; i < setting->count; i++)
        screen->options[index][i] = setting->options[i];
    return (MenuItem){menu_text(menu, "set:%s", setting->key),
                      setting->label,
                      ITEM_CHOICE,
                      .action = ACTION_CHANGE_ROOM,
                      .value = value,
                      .choices = screen->options[index],
                      .choice_count = (int32_t)setting->count,
                      .index = index,
                      .disabled = !lobby_state_is_leader(&room->lobby, room->own_number)};
}

static bool is_about_guests(const Setting *setting)
{
    static const char *const keys[] = {"players", "public", "locked"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(setting->key, keys[i]) == 0)
            return true;
    return false;
}

/* Gives how many. The server sends the map last, but it belongs right after the game. */
static size_t list_settings(const LobbyState *lobby, bool is_solo, size_t shown[SETTINGS_MAX])
{
    const Setting *map = lobby_state_map_setting(lobby);
    size_t count = 0;
    for (size_t i = 0; i < lobby->setting_count; i++) {
        const Setting *setting = &lobby->settings[i];
        if (setting != map && !(is_solo && is_about_guests(setting)))
            shown[count++] = i;
        if (i == 0 && map)
            shown[count++] = map->index;
    }
    return count;
}

ListPanel room_settings_menu(RoomSettingsScreen *screen, Menu *menu, const RoomState *room,
                             size_t first, Viewport viewport, Micros now)
{
    size_t shown[SETTINGS_MAX] = {0};
    size_t count = list_settings(&room->lobby, screen->is_solo, shown);
    ListPanelDesc desc = {
        .heading = "ROOM",
        .width = 560,
        .row_height = LIST_ROW_HEIGHT,
        .rows = 1 + count,
        .first = first,
        .may_use_two_columns = true,
        .buttons = {[1] = {"players", "PLAYERS", ACTION_OPEN_PLAYERS},
                    [2] = {"back", "BACK", ACTION_RESUME}},
    };
    if (lobby_state_is_leader(&room->lobby, room->own_number))
        desc.buttons[0] = lobby_state_is_open(&room->lobby)
                              ? (FooterButton){"start", "START", ACTION_START_ROUND}
                              : (FooterButton){"end_round", "END ROUND", ACTION_END_ROUND};
    ListPanel list = list_panel_place(viewport, &desc);
    bool settled = now >= screen->own_choice_until;
    for (size_t row = list.first; row < list.end; row++) {
        MenuItem item = row == 0 ? colour_item(screen, room, settled)
                                 : setting_item(screen, menu, room, shown[row - 1], settled);
        item.area = list_panel_row(&list, row);
        menu_add(menu, item);
    }
    list_panel_add_buttons(&list, menu);
    return list;
}

const char *room_settings_note(const RoomState *room)
{
    if (!lobby_state_is_leader(&room->lobby, room->own_number))
        return "The room's leader chooses the settings.";
    return lobby_state_is_open(&room->lobby)
               ? "You lead this room. Start does not wait for anyone to be ready."
               : "A change to the rules waits for the next round.";
}

void room_settings_draw_swatch(const RoomSettingsScreen *screen, const Menu *menu,
                               const DrawContext *context)
{
    const MenuItem *item = menu_find(menu, "colour");
    if (!item)
        return;
    Pixel at = {choice_box(item).x - 20, area_centre(item->area).y};
    emblem_draw_swatch(context->canvas, area_around(at, 28, 28),
                       screen->colours[screen->colour_choice]);
}

void room_settings_send(RoomSettingsScreen *screen, const MenuItem *item, Client *client,
                        Micros now)
{
    LobbyRequest request = {REQUEST_SET, (uint32_t)item->index, .value = (uint32_t)*item->value};
    if (item->value == &screen->colour_choice)
        request = (LobbyRequest){REQUEST_COLOUR, .value = screen->colours[screen->colour_choice]};
    client_request(client, request);
    screen->own_choice_until = now + ANSWER_TIME;
}
