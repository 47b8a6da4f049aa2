#include "client/core/lobby.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

void lobby_destroy(Lobby *lobby)
{
    map_destroy(&lobby->map);
    free(lobby->members);
}

bool lobby_has_map(const Lobby *lobby)
{
    return lobby->map.cells && lobby->cells_received == map_area(&lobby->map);
}

const Member *lobby_member(const Lobby *lobby, uint32_t number)
{
    bool there = number < lobby->member_slots && lobby->members[number].presence != PRESENCE_GONE;
    return there ? &lobby->members[number] : NULL;
}

static void take_welcome(Lobby *lobby, const Welcome *welcome)
{
    lobby->own_number = welcome->number;
    text_copy_clean(lobby->room, NAME_SIZE, welcome->room);
    text_copy_clean(lobby->server, NAME_SIZE, welcome->server);
    lobby->rules = rules_default();
    lobby->cells_received = 0;
    lobby->round = (Round){0};
    for (uint32_t i = 0; i < lobby->member_slots; i++)
        lobby->members[i] = (Member){0};
}

static const char *take_rules(Lobby *lobby, const RuleList *list)
{
    for (uint32_t i = 0; i < list->count; i++) {
        const Option *rule =
            option_table_find(rules_options, rules_option_count, list->rows[i].name);
        if (rule && !option_store(rule, &lobby->rules, list->rows[i].value))
            return "a rule in it is out of range";
    }
    return NULL;
}

static void take_map(Lobby *lobby, MapSize size)
{
    if (size.width != lobby->map.width || size.height != lobby->map.height) {
        map_destroy(&lobby->map);
        map_init(&lobby->map, size.width, size.height);
    }
    lobby->cells_received = 0;
}

static const char *take_cells(Lobby *lobby, const CellRuns *list)
{
    for (const struct CellRun *run = list->runs; run < list->runs + list->count; run++) {
        if (!lobby->map.cells ||
            (int32_t)run->length > map_area(&lobby->map) - lobby->cells_received)
            return "it holds more cells than the map";
        memset(lobby->map.cells + lobby->cells_received, run->cell, run->length);
        lobby->cells_received += (int32_t)run->length;
    }
    return NULL;
}

static const char *take_changes(Lobby *lobby, const CellChanges *list, const Listener *listener)
{
    for (const struct CellChange *row = list->rows; row < list->rows + list->count; row++) {
        if (!lobby->map.cells || !map_holds(&lobby->map, row->tile))
            return "it changes a tile outside the map";
        uint8_t was = map_cell(&lobby->map, row->tile);
        map_set(&lobby->map, row->tile, row->cell);
        if (cell_layer(was) == LAYER_CRATES && row->cell != was)
            listener_tell(listener, (Event){.type = EVENT_CRATE,
                                            .at = point_of(tile_centre(row->tile)),
                                            .count = (uint32_t)cell_chops(row->cell)});
    }
    return NULL;
}

static Member *member_slot(Lobby *lobby, uint32_t number)
{
    if (number >= lobby->member_slots) {
        uint32_t slots = MIN(2 * number + 2, PLAYER_MAX_NUMBER + 1);
        lobby->members = reallocate(lobby->members, slots, sizeof(Member));
        while (lobby->member_slots < slots)
            lobby->members[lobby->member_slots++] = (Member){0};
    }
    return &lobby->members[number];
}

static void take_members(Lobby *lobby, const MemberList *list)
{
    for (const struct MemberRow *row = list->rows; row < list->rows + list->count; row++) {
        Member *member = member_slot(lobby, row->number);
        if (member->presence == PRESENCE_GONE)
            member->row = (ScoreRow){.number = row->number};
        member->presence = row->presence <= PRESENCE_AWAY ? row->presence : PRESENCE_SPECTATING;
        text_copy_clean(member->name, NAME_SIZE, row->name);
    }
}

static void take_scores(Lobby *lobby, const ScoreList *list)
{
    lobby->server_tick_us = list->tick_us;
    for (const ScoreRow *row = list->rows; row < list->rows + list->count; row++)
        member_slot(lobby, row->number)->row = *row;
}

static void take_round(Lobby *lobby, Round round, const Listener *listener)
{
    Round old = lobby->round;
    lobby->round = round;
    if (old.number == 0)
        return;
    if (round.number != old.number || round.phase != old.phase)
        listener_tell(listener, (Event){.type = EVENT_ROUND, .count = round.number});
    else if (round.wave != old.wave)
        listener_tell(listener, (Event){.type = EVENT_WAVE, .count = round.wave});
}

static void take_line(const Line *line, const Listener *listener)
{
    Line clean = *line;
    text_copy_clean(clean.name, NAME_SIZE, line->name);
    text_copy_clean(clean.text, CHAT_SIZE, line->text);
    if (clean.kind <= LINE_DOWNED)
        listener_tell(listener,
                      (Event){.type = EVENT_LINE, .player = line->member, .line = &clean});
}

const char *lobby_apply(Lobby *lobby, const Message *message, const Listener *listener)
{
    switch (message->type) {
    case MESSAGE_WELCOME:
        take_welcome(lobby, &message->welcome);
        return NULL;
    case MESSAGE_RULES:
        return take_rules(lobby, &message->rules);
    case MESSAGE_MAP:
        take_map(lobby, message->map);
        return NULL;
    case MESSAGE_CELLS:
        return take_cells(lobby, &message->cells);
    case MESSAGE_CHANGES:
        return take_changes(lobby, &message->changes, listener);
    case MESSAGE_MEMBERS:
        take_members(lobby, &message->members);
        return NULL;
    case MESSAGE_SCORES:
        take_scores(lobby, &message->scores);
        return NULL;
    case MESSAGE_ROUND:
        take_round(lobby, message->round, listener);
        return NULL;
    case MESSAGE_LINE:
        take_line(&message->line, listener);
        return NULL;
    default:
        return NULL;
    }
}
