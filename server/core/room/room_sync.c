#include "server/core/room/room_sync.h"

#include "common/base/text.h"
#include "server/core/connection/connection.h"
#include "server/core/room/map_sync.h"
#include "server/core/room/message_batcher.h"
#include "server/core/room/seat.h"

#include <string.h>

enum { SCORES_TICKS = 2 * TICK_HZ, CROWD_TURN_TICKS = TICK_HZ / 3 };

static void send_rules(Server *server, Connection *connection)
{
    Listing listing = {server, connection->seat->room, connection, {.type = MESSAGE_RULES}};
    RuleList *list = &listing.message.rules;
    for (size_t i = 0; i < rules_option_count; i++) {
        struct RuleRow *row = &list->rows[listing_next_row(&listing, &list->count, RULE_ROWS)];
        text_copy(row->name, sizeof row->name, rules_options[i].name);
        row->value = option_load(&rules_options[i], &server->config.rules);
    }
    listing_flush(&listing, &list->count);
}

static struct MemberRow member_row(const Seat *seat, Presence presence)
{
    struct MemberRow row = {.number = seat->number, .presence = (uint8_t)presence};
    memcpy(row.name, seat->name, NAME_SIZE);
    return row;
}

static void send_members(Server *server, const Room *room, Connection *connection)
{
    Listing listing = {server, room, connection, {.type = MESSAGE_MEMBERS}};
    MemberList *list = &listing.message.members;
    ROOM_EACH (seat, room)
        list->rows[listing_next_row(&listing, &list->count, MEMBER_ROWS)] =
            member_row(seat, seat_presence(seat));
    listing_flush(&listing, &list->count);
}

bool bulletin_is_prompt(const Room *room)
{
    return !room_is_crowd(room) && room->comings_told < COMINGS_BURST;
}

void bulletin_publish_member(Server *server, const Seat *seat, Presence presence)
{
    if (!bulletin_is_prompt(seat->room)) {
        seat->room->untold_members[seat->number] = true;
        return;
    }
    seat->room->comings_told++;
    Message message = {.type = MESSAGE_MEMBERS, .members = {1, {member_row(seat, presence)}}};
    listing_broadcast(server, seat->room, &message);
}

static void catch_up_on_members(Server *server, Room *room)
{
    Listing listing = {server, room, NULL, {.type = MESSAGE_MEMBERS}};
    MemberList *list = &listing.message.members;
    for (uint32_t number = 1; number < room->seat_slots; number++) {
        if (!room->untold_members[number])
            continue;
        const Seat *seat = room->seats[number];
        list->rows[listing_next_row(&listing, &list->count, MEMBER_ROWS)] =
            seat ? member_row(seat, seat_presence(seat))
                 : (struct MemberRow){.number = number, .presence = PRESENCE_GONE};
        room->untold_members[number] = false;
    }
    listing_flush(&listing, &list->count);
}

static bool rows_equal(const ScoreRow *a, const ScoreRow *b)
{
    return a->number == b->number && a->score == b->score && a->kills == b->kills &&
           a->downs == b->downs && a->health == b->health && tile_equal(a->tile, b->tile);
}

/* Every row to one connection, or the changed rows to the room: at most `most`, in turns. */
static void send_scores(Server *server, Room *room, Connection *connection, uint32_t most)
{
    Listing listing = {server, room, connection, {.type = MESSAGE_SCORES}};
    ScoreList *list = &listing.message.scores;
    list->tick_us = (uint32_t)room->tick_cost;
    for (uint32_t left = room->seat_slots; left > 0 && most > 0; left--) {
        Seat *seat = room->seats[room->next_scored];
        room->next_scored = (room->next_scored + 1) % room->seat_slots;
        const Player *player = seat ? seat->player : NULL;
        if (!player)
            continue;
        ScoreRow row = {seat->number,
                        player->score,
                        player->kills,
                        player->downs,
                        player->actor.entity->state.health,
                        player->stepper.tile};
        if (!connection && rows_equal(&row, &seat->told))
            continue;
        /* After a newcomer has had its own copy, members differ in what they were told. */
        seat->told = !connection || rows_equal(&row, &seat->told) ? row : (ScoreRow){0};
        list->rows[listing_next_row(&listing, &list->count, SCORE_ROWS)] = row;
        most--;
    }
    /* Even with no row, it says what a tick costs. */
    if (list->count == 0 && !connection)
        listing_broadcast(server, room, &listing.message);
    listing_flush(&listing, &list->count);
}

/* Each message to a crowd is a large part of a tick, so the three kinds take turns. */
void bulletin_publish_periodic(Server *server, Room *room)
{
    enum { TURN_MEMBERS, TURN_MAP, TURN_SCORES, TURNS };
    if (!tick_reached(room->world->tick, room->bulletin_due))
        return;
    bool crowd = room_is_crowd(room);
    room->bulletin_due = tick_add(room->world->tick, crowd ? CROWD_TURN_TICKS : SCORES_TICKS);
    room->comings_told = MAX(room->comings_told - COMINGS_PER_PERIOD, 0);
    room->bulletin_turn = (room->bulletin_turn + 1) % TURNS;
    if (!crowd || room->bulletin_turn == TURN_MEMBERS)
        catch_up_on_members(server, room);
    if (!crowd || room->bulletin_turn == TURN_MAP)
        map_feed_catch_up(server, room);
    if (!crowd || room->bulletin_turn == TURN_SCORES)
        send_scores(server, room, NULL, crowd ? SCORE_ROWS : UINT32_MAX);
}

void bulletin_publish_round(Server *server, Room *room)
{
    const Round *round = &room->world->round, *told = &room->told_round;
    if (round->number == told->number && round->phase == told->phase &&
        round->next_tick == told->next_tick)
        return;
    if (round->number != told->number) {
        ROOM_EACH (seat, room)
            if (seat->connection)
                map_feed_start(server, seat->connection);
    }
    if (round->number != told->number || round->phase != told->phase)
        send_scores(server, room, NULL, UINT32_MAX);
    room->told_round = *round;
    listing_broadcast(server, room, &(Message){.type = MESSAGE_ROUND, .round = *round});
}

void bulletin_welcome(Server *server, Connection *connection, uint32_t last_line)
{
    const Seat *seat = connection->seat;
    Message message = {.type = MESSAGE_WELCOME,
                       .welcome = {.number = seat->number, .last_line = last_line}};
    message.welcome.lines_said = seat->lines_said;
    memcpy(message.welcome.token, seat->token, TOKEN_BYTES);
    memcpy(message.welcome.room, seat->room->name, NAME_SIZE);
    memcpy(message.welcome.server, server->config.name, NAME_SIZE);
    connection_send(server, connection, &message);

    send_rules(server, connection);
    send_members(server, seat->room, connection);
    send_scores(server, seat->room, connection, UINT32_MAX);
    connection_send(server, connection,
                    &(Message){.type = MESSAGE_ROUND, .round = seat->room->world->round});
    map_feed_start(server, connection);
}
