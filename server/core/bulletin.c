#include "server/core/bulletin.h"

#include "common/base/text.h"
#include "server/core/connection.h"
#include "server/core/seat.h"

#include <string.h>

enum {
    MAP_MESSAGES_AT_ONCE = 4,
    SCORES_TICKS = 2 * TICK_HZ,
    /* Every row goes to every member, so a larger room is told less often. */
    MEMBERS_PER_SCORES_PERIOD = 100,
};

void bulletin_broadcast(Server *server, const Room *room, const Message *message)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    size_t size = message_write(message, bytes);
    ROOM_EACH (seat, room)
        if (seat->connection)
            connection_send_bytes(server, seat->connection, CHANNEL_CONTROL, bytes, size);
}

/* A list that goes to one connection, or with none to the whole room, in as many messages as it
 * needs. */
typedef struct Listing {
    Server *server;
    const Room *room;
    Connection *connection;
    Message message;
} Listing;

static void flush(Listing *listing, uint32_t *count)
{
    if (*count > 0 && listing->connection)
        connection_send(listing->server, listing->connection, &listing->message);
    else if (*count > 0)
        bulletin_broadcast(listing->server, listing->room, &listing->message);
    *count = 0;
}

/* Gives the place for the next row. */
static uint32_t next_row(Listing *listing, uint32_t *count, uint32_t most)
{
    if (*count == most)
        flush(listing, count);
    return (*count)++;
}

static void send_rules(Server *server, Connection *connection)
{
    Listing listing = {server, connection->seat->room, connection, {.type = MESSAGE_RULES}};
    RuleList *list = &listing.message.rules;
    for (size_t i = 0; i < rules_option_count; i++) {
        struct RuleRow *row = &list->rows[next_row(&listing, &list->count, RULE_ROWS)];
        text_copy(row->name, sizeof row->name, rules_options[i].name);
        row->value = option_load(&rules_options[i], &server->config.rules);
    }
    flush(&listing, &list->count);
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
        list->rows[next_row(&listing, &list->count, MEMBER_ROWS)] =
            member_row(seat, seat_presence(seat));
    flush(&listing, &list->count);
}

void bulletin_publish_member(Server *server, const Seat *seat, Presence presence)
{
    Message message = {.type = MESSAGE_MEMBERS, .members = {1, {member_row(seat, presence)}}};
    bulletin_broadcast(server, seat->room, &message);
}

static bool rows_equal(const ScoreRow *a, const ScoreRow *b)
{
    return a->number == b->number && a->score == b->score && a->kills == b->kills &&
           a->downs == b->downs && a->health == b->health && tile_equal(a->tile, b->tile);
}

/* Every row to one connection, or the changed rows to the room. */
static void send_scores(Server *server, const Room *room, Connection *connection)
{
    Listing listing = {server, room, connection, {.type = MESSAGE_SCORES}};
    ScoreList *list = &listing.message.scores;
    list->tick_us = (uint32_t)room->tick_cost;
    ROOM_EACH (seat, room) {
        const Player *player = seat->player;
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
        list->rows[next_row(&listing, &list->count, SCORE_ROWS)] = row;
    }
    flush(&listing, &list->count);
}

void bulletin_publish_scores(Server *server, Room *room)
{
    if (!tick_reached(room->world->tick, room->scores_due))
        return;
    int32_t periods = 1 + (int32_t)room->players / MEMBERS_PER_SCORES_PERIOD;
    room->scores_due = tick_add(room->world->tick, periods * SCORES_TICKS);
    send_scores(server, room, NULL);
}

void bulletin_continue_map(Server *server, Connection *connection)
{
    const Map *map = &connection->seat->room->world->map;
    int32_t *next = &connection->cells_sent;
    for (int i = 0; i < MAP_MESSAGES_AT_ONCE && *next < map_area(map); i++) {
        Message message = {.type = MESSAGE_CELLS};
        while (message.cells.count < MAP_RUNS && *next < map_area(map)) {
            struct CellRun *run = &message.cells.runs[message.cells.count++];
            run->cell = map->cells[*next];
            for (; *next < map_area(map) && map->cells[*next] == run->cell &&
                   run->length < MAP_MAX_RUN;
                 ++*next)
                run->length++;
        }
        connection_send(server, connection, &message);
    }
}

static void start_map(Server *server, Connection *connection)
{
    const Map *map = &connection->seat->room->world->map;
    connection_send(server, connection,
                    &(Message){.type = MESSAGE_MAP, .map = {map->width, map->height}});
    connection->cells_sent = 0;
    connection->map_began = connection->seat->room->world->tick;
    bulletin_continue_map(server, connection);
}

void bulletin_publish_changes(Server *server, Room *room)
{
    const World *world = room->world;
    if (world->news_count == 0)
        return;
    Listing listing = {server, room, NULL, {.type = MESSAGE_CHANGES}};
    CellChanges *list = &listing.message.changes;
    for (const News *news = world->news; news < world->news + world->news_count; news++)
        if (news->type == NEWS_CELL)
            list->rows[next_row(&listing, &list->count, CHANGE_ROWS)] =
                (struct CellChange){news->tile, map_cell(&world->map, news->tile)};
    flush(&listing, &list->count);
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
                start_map(server, seat->connection);
    }
    if (round->number != told->number || round->phase != told->phase)
        send_scores(server, room, NULL);
    room->told_round = *round;
    bulletin_broadcast(server, room, &(Message){.type = MESSAGE_ROUND, .round = *round});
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
    send_scores(server, seat->room, connection);
    connection_send(server, connection,
                    &(Message){.type = MESSAGE_ROUND, .round = seat->room->world->round});
    start_map(server, connection);
}
