#include "client/core/session/room_state.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

void room_state_destroy(RoomState *room)
{
    map_destroy(&room->map);
    free(room->members);
    lobby_state_destroy(&room->lobby);
    campaign_state_destroy(&room->campaign);
    community_state_destroy(&room->community);
}

bool room_state_has_map(const RoomState *room)
{
    return room->map.cells && room->cells_received == map_area(&room->map);
}

const Member *room_state_member(const RoomState *room, uint32_t number)
{
    bool there = number < room->member_slots && room->members[number].presence != PRESENCE_GONE;
    return there ? &room->members[number] : NULL;
}

static void take_welcome(RoomState *room, const Welcome *welcome)
{
    room->own_number = welcome->number;
    text_copy_clean(room->name, NAME_SIZE, welcome->room);
    text_copy_clean(room->server, NAME_SIZE, welcome->server);
    text_copy_clean(room->release, LABEL_SIZE, welcome->release);
    room->rules = rules_default();
    room->cells_received = 0;
    room->round = (Round){0};
    room->web.port = welcome->web.port;
    text_copy_clean(room->web.url, sizeof room->web.url, welcome->web.url);
    lobby_state_clear(&room->lobby);
    for (uint32_t i = 0; i < room->member_slots; i++)
        room->members[i] = (Member){0};
}

static const char *take_rules(RoomState *room, const RuleList *list)
{
    /* Rules come with each connection and each game, and news of a campaign follows them. */
    campaign_state_clear(&room->campaign);
    for (uint32_t i = 0; i < list->count; i++) {
        const Option *rule =
            option_table_find(rules_options, rules_option_count, list->rows[i].name);
        if (rule && !option_store(rule, &room->rules, list->rows[i].value))
            return "a rule in it is out of range";
    }
    return NULL;
}

static void take_map(RoomState *room, const MapHeader *header)
{
    if (header->width != room->map.width || header->height != room->map.height) {
        map_destroy(&room->map);
        map_init(&room->map, header->width, header->height);
    }
    MapCaption *caption = &room->caption;
    text_copy_clean(caption->title, sizeof caption->title, header->caption.title);
    text_copy_clean(caption->author, sizeof caption->author, header->caption.author);
    caption->look = header->caption.look < LOOK_END ? header->caption.look : LOOK_OF_GAME;
    room->cells_received = 0;
}

static const char *take_cells(RoomState *room, const CellRuns *list)
{
    for (const struct CellRun *run = list->runs; run < list->runs + list->count; run++) {
        if (!room->map.cells || (int32_t)run->length > map_area(&room->map) - room->cells_received)
            return "it holds more cells than the map";
        memset(room->map.cells + room->cells_received, run->cell, run->length);
        room->cells_received += (int32_t)run->length;
    }
    return NULL;
}

static const char *take_changes(RoomState *room, const CellChanges *list, const Listener *listener)
{
    for (const struct CellChange *row = list->rows; row < list->rows + list->count; row++) {
        if (!room->map.cells || !map_contains(&room->map, row->tile))
            return "it changes a tile outside the map";
        uint8_t was = map_cell(&room->map, row->tile);
        map_set(&room->map, row->tile, row->cell);
        if (cell_layer(was) == LAYER_CRATES && row->cell != was)
            listener_emit(listener, (Event){.type = EVENT_CRATE,
                                            .at = point_of(tile_centre(row->tile)),
                                            .count = (uint32_t)cell_chops(row->cell)});
        else if (cell_layer(was) == LAYER_WALLS && row->cell == CELL_FLOOR)
            listener_emit(listener,
                          (Event){.type = EVENT_WALL, .at = point_of(tile_centre(row->tile))});
    }
    return NULL;
}

static Member *member_slot(RoomState *room, uint32_t number)
{
    if (number >= room->member_slots) {
        uint32_t slots = MIN(2 * number + 2, PLAYER_MAX_NUMBER + 1);
        room->members = reallocate(room->members, slots, sizeof(Member));
        while (room->member_slots < slots)
            room->members[room->member_slots++] = (Member){0};
    }
    return &room->members[number];
}

static void take_members(RoomState *room, const MemberList *list)
{
    for (const struct MemberRow *row = list->rows; row < list->rows + list->count; row++) {
        Member *member = member_slot(room, row->number);
        if (member->presence == PRESENCE_GONE)
            member->row = (ScoreRow){.number = row->number};
        member->presence = row->presence <= PRESENCE_AWAY ? row->presence : PRESENCE_SPECTATING;
        text_copy_clean(member->name, NAME_SIZE, row->name);
    }
}

static void take_scores(RoomState *room, const ScoreList *list)
{
    room->server_tick_us = list->tick_us;
    for (const ScoreRow *row = list->rows; row < list->rows + list->count; row++)
        member_slot(room, row->number)->row = *row;
}

static void take_round(RoomState *room, Round round, const Listener *listener, Micros now)
{
    Round old = room->round;
    room->round = round;
    if (old.number == 0)
        return;
    if (round.number != old.number || round.phase != old.phase) {
        community_state_note_round(&room->community, round.phase, now);
        listener_emit(listener, (Event){.type = EVENT_ROUND, .count = round.number});
    } else if (round.wave != old.wave) {
        listener_emit(listener, (Event){.type = EVENT_WAVE, .count = round.wave});
    }
}

static void take_line(RoomState *room, const Line *line, const Listener *listener)
{
    Line clean = *line;
    text_copy_clean(clean.name, NAME_SIZE, line->name);
    text_copy_clean(clean.text, CHAT_SIZE, line->text);
    bool greets = community_state_take_line(&room->community, &clean);
    if (clean.kind <= LINE_DOWNED)
        listener_emit(
            listener,
            (Event){.type = EVENT_LINE, .player = line->member, .count = greets, .line = &clean});
}

static void take_lobby(RoomState *room, const LobbyStatus *status, const Listener *listener,
                       Micros now)
{
    for (const struct LobbyRow *row = status->rows; row < status->rows + status->count; row++)
        member_slot(room, row->number)->colour = row->colour <= LOBBY_COLOURS ? row->colour : 0;
    lobby_state_take_status(&room->lobby, status, listener, now);
}

const char *room_state_apply(RoomState *room, const Message *message, const Listener *listener,
                             Micros now)
{
    switch (message->type) {
    case MESSAGE_WELCOME:
        take_welcome(room, &message->welcome);
        return NULL;
    case MESSAGE_RULES:
        return take_rules(room, &message->rules);
    case MESSAGE_MAP:
        take_map(room, &message->map);
        return NULL;
    case MESSAGE_CELLS:
        return take_cells(room, &message->cells);
    case MESSAGE_CHANGES:
        return take_changes(room, &message->changes, listener);
    case MESSAGE_MEMBERS:
        take_members(room, &message->members);
        return NULL;
    case MESSAGE_SCORES:
        take_scores(room, &message->scores);
        return NULL;
    case MESSAGE_ROUND:
        take_round(room, message->round, listener, now);
        return NULL;
    case MESSAGE_LINE:
        take_line(room, &message->line, listener);
        return NULL;
    case MESSAGE_LOBBY:
        take_lobby(room, &message->lobby, listener, now);
        return NULL;
    case MESSAGE_SETTING:
        lobby_state_take_setting(&room->lobby, &message->setting);
        return NULL;
    case MESSAGE_CAMPAIGN:
        campaign_state_take_status(&room->campaign, &message->campaign, listener);
        return NULL;
    case MESSAGE_BUILD:
        campaign_state_take_build(&room->campaign, &message->build, listener);
        return NULL;
    default:
        community_state_apply(&room->community, message, now);
        return NULL;
    }
}

uint32_t room_state_colour(const RoomState *room, uint32_t number)
{
    const Member *member = room_state_member(room, number);
    return member && member->colour ? member->colour : number;
}
