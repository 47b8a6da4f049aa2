#include "client/game/rooms/player_list.h"

#include "client/game/gfx/emblem.h"
#include "client/game/rooms/moderation_form.h"
#include "client/game/unicode/bidi.h"
#include "common/base/text.h"

#include <string.h>

enum { BUTTON_WIDTH = 92, WIDE_BUTTON_WIDTH = 120, GAP = 4, SWATCH_ROOM = 40 };
enum { MOST_BUTTONS = 3, STACKED_ROW_HEIGHT = 2 * LIST_ROW_HEIGHT + GAP + 2 };

static size_t count_members(const RoomState *room)
{
    size_t count = 0;
    for (uint32_t number = 1; number < room->member_slots; number++)
        count += room_state_member(room, number) != NULL;
    return count;
}

static uint32_t number_in_row(const RoomState *room, size_t row)
{
    for (uint32_t number = 1; number < room->member_slots; number++)
        if (room_state_member(room, number) && row-- == 0)
            return number;
    return 0;
}

static bool leads(const RoomState *room)
{
    return lobby_state_is_leader(&room->lobby, room->own_number);
}

/* Those in the row of any other member. */
static double buttons_width(const RoomState *room)
{
    return (leads(room) ? 2 : 1) * (BUTTON_WIDTH + GAP) +
           (moderation_form_offer(room) ? WIDE_BUTTON_WIDTH + GAP : 0);
}

/* A narrow row that has the wide button has no room left for the name, which goes above. */
static bool stacks_rows(const RoomState *room, Viewport viewport)
{
    return viewport_is_narrow(viewport) && moderation_form_offer(room);
}

static bool awaits_confirmation(const PlayerList *players, const RoomState *room, uint32_t number)
{
    const Member *member = room_state_member(room, number);
    return member && players->removal.target == number &&
           strcmp(players->removal.name, member->name) == 0;
}

static void add_buttons(const PlayerList *players, Menu *menu, const RoomState *room,
                        uint32_t number, Area row)
{
    if (number == room->own_number)
        return;
    Area area = {row.x + row.width - buttons_width(room) + GAP, row.y, BUTTON_WIDTH, row.height};
    menu_add(menu, (MenuItem){menu_text(menu, "mute:%u", number),
                              players->is_muted(players->context, number) ? "UNMUTE" : "MUTE",
                              ITEM_BUTTON, area, ACTION_MUTE, .index = number});
    area.x += BUTTON_WIDTH + GAP;
    if (leads(room)) {
        menu_add(menu, (MenuItem){menu_text(menu, "remove:%u", number),
                                  awaits_confirmation(players, room, number) ? "SURE?" : "REMOVE",
                                  ITEM_BUTTON, area, ACTION_REMOVE, .index = number});
        area.x += BUTTON_WIDTH + GAP;
    }
    area.width = WIDE_BUTTON_WIDTH;
    if (moderation_form_offer(room))
        menu_add(menu,
                 (MenuItem){menu_text(menu, "moderate:%u", number), moderation_form_offer(room),
                            ITEM_BUTTON, area, ACTION_OPEN_MODERATION, .index = number});
}

ListPanel player_list_menu(const PlayerList *players, Menu *menu, const RoomState *room,
                           size_t first, Viewport viewport, Micros now)
{
    ListPanelDesc desc = {
        .heading = "PLAYERS",
        .width = moderation_form_offer(room) ? 720 : 600,
        .row_height = stacks_rows(room, viewport) ? STACKED_ROW_HEIGHT : LIST_ROW_HEIGHT,
        .rows = count_members(room),
        .least_rows = 4,
        .first = first,
        .buttons = {{"back", "BACK", room->lobby.exists ? ACTION_OPEN_ROOM : ACTION_RESUME}},
    };
    if (community_state_awaits_vote(&room->community, now)) {
        desc.buttons[2] = desc.buttons[0];
        desc.buttons[0] = (FooterButton){"vote_yes", "YES", ACTION_VOTE_YES};
        desc.buttons[1] = (FooterButton){"vote_no", "NO", ACTION_VOTE_NO};
    }
    ListPanel list = list_panel_place(viewport, &desc);
    list_panel_add_buttons(&list, menu);
    for (size_t row = list.first; row < list.end && menu->count + MOST_BUTTONS <= MENU_MAX_ITEMS;
         row++)
        add_buttons(players, menu, room, number_in_row(room, row), list_panel_row(&list, row));
    menu->is_grid = true;
    return list;
}

static const char *activity_of(const RoomState *room, uint32_t number)
{
    Presence presence = room_state_member(room, number)->presence;
    if (presence != PRESENCE_PLAYING)
        return presence == PRESENCE_AWAY ? "away" : "watching";
    if (!lobby_state_is_open(&room->lobby))
        return "playing";
    return lobby_state_member_flags(&room->lobby, number) & MEMBER_READY ? "ready" : "not ready";
}

static void draw_member(const DrawContext *context, const RoomState *room, uint32_t number,
                        Area row)
{
    if (stacks_rows(room, context->viewport))
        row.y -= LIST_ROW_HEIGHT + 2;
    else if (number != room->own_number)
        row.width -= buttons_width(room);
    Colour fill = colour_between(palette.outline, palette.empty, 0.35);
    draw_plate(context->canvas, row, fill, fill);
    Pixel swatch = {row.x + SWATCH_ROOM / 2.0, area_centre(row).y};
    emblem_draw_swatch(context->canvas, area_around(swatch, 22, 22),
                       room_state_colour(room, number));
    TextStyle style = {16, palette.text, .max_width = (int)row.width - SWATCH_ROOM - GAP};
    font_print(context->font, (Pixel){row.x + SWATCH_ROOM, row.y + 24}, style, "%s",
               room_state_member(room, number)->name);
    style.size = 13;
    style.colour = palette.faint_text;
    font_print(context->font, (Pixel){row.x + SWATCH_ROOM, row.y + 40}, style, "%s%s%s",
               number == room->own_number ? "you, " : "",
               lobby_state_is_leader(&room->lobby, number) ? "leader, " : "",
               activity_of(room, number));
}

void player_list_draw(const PlayerList *players, const ListPanel *list, const DrawContext *context,
                      const RoomState *room)
{
    Problem warning = {0};
    if (awaits_confirmation(players, room, players->removal.target))
        problem_set(&warning, "Press again to remove " BIDI_ISOLATED ", who cannot come back.",
                    players->removal.name);
    else if (community_state_awaits_vote(&room->community, context->now))
        problem_set(&warning, "Vote out " BIDI_ISOLATED "?",
                    community_state_news(&room->community)->ballot.target);
    list_panel_draw(list, context, "MUTE hides a player's chat from you alone.", warning.text);
    for (size_t row = list->first; row < list->end; row++)
        draw_member(context, room, number_in_row(room, row), list_panel_row(list, row));
}

void player_list_remove(PlayerList *players, uint32_t number, Client *client)
{
    const RoomState *room = client_room(client);
    const Member *member = room_state_member(room, number);
    bool confirmed = awaits_confirmation(players, room, number);
    if (confirmed)
        client_request(client, players->removal);
    players->removal = (LobbyRequest){REQUEST_REMOVE, .target = confirmed ? 0 : number};
    text_copy(players->removal.name, NAME_SIZE, member ? member->name : "");
}
