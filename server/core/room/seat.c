#include "server/core/room/seat.h"

#include "common/base/text.h"
#include "server/core/connection/connection.h"
#include "server/core/room/chat.h"
#include "server/core/room/room.h"
#include "server/core/room/room_sync.h"
#include "server/sim/modes/survival.h"

#include <stdio.h>
#include <string.h>

static bool try_name(Seat *seat)
{
    seat->name_key = text_name_key(seat->name);
    ROOM_EACH (other, seat->room)
        if (other->name_key == seat->name_key && text_names_match(other->name, seat->name))
            return false;
    return true;
}

/* After the first, the suffixes are ones that nobody can have taken in advance. */
static void give_name(Seat *seat, const char *wanted)
{
    text_copy(seat->name, NAME_SIZE, wanted);
    for (uint16_t suffix = seat->number; !try_name(seat); secure_random(&suffix, sizeof suffix)) {
        char stem[NAME_SIZE - sizeof " #65535"];
        text_copy(stem, sizeof stem, wanted);
        snprintf(seat->name, NAME_SIZE, "%s #%u", stem, suffix);
    }
}

static void announce(Server *server, const Seat *seat, LineKind kind)
{
    if (bulletin_is_prompt(seat->room))
        chat_post(server, seat->room, kind, seat, "");
}

Seat *seat_take(Server *server, Room *room, const char *name, bool spectate, Micros now)
{
    uint16_t number = 1;
    while (room->seats[number])
        number++;
    Player *player = NULL;
    if (!spectate) {
        /* Enemies have gathered with only spectators to see them. */
        if (room->players == 0 && room->spectators > 0) {
            waves_start_round(room->world);
            bulletin_publish_round(server, room);
        }
        player = player_add(room->world, number);
        if (!player)
            return NULL;
    }
    Seat *seat = pool_take(&server->seats);
    *seat = (Seat){
        .room = room,
        .player = player,
        .id = ++server->last_seat_id,
        .number = number,
        .joined = now,
        .score_tick = room->world->tick,
    };
    secure_random(seat->token, TOKEN_BYTES);
    give_name(seat, name);
    room->seats[number] = seat;
    (*(spectate ? &room->spectators : &room->players))++;
    announce(server, seat, LINE_JOINED);
    return seat;
}

void seat_attach(Server *server, Seat *seat, Connection *connection, uint32_t last_line)
{
    Room *room = seat->room;
    seat->address = connection->address;
    bulletin_publish_member(server, seat, seat->player ? PRESENCE_PLAYING : PRESENCE_SPECTATING);

    seat->connection = connection;
    connection->seat = seat;
    connection->stage = STAGE_SEATED;
    connection->newest_acknowledged = room->world->tick;
    delta_encoder_init(&connection->encoder, &room->cache);
    server->seated++;
    if (server->transport.keep)
        server->transport.keep(server->transport.context, connection->peer);
    if (seat->player) {
        player_forget_commands(seat->player);
        player_set_away(room->world, seat->player, false);
    }
    bulletin_welcome(server, connection, last_line);
    chat_replay(server, connection, last_line);
}

static bool may_come_back(const Server *server, const Seat *seat, Reason reason)
{
    if (reason == REASON_REPLACED)
        return true;
    return (reason == REASON_TIMEOUT || reason == REASON_BACKLOG || reason == REASON_DAMAGED) &&
           seat->confirmed && server->config.resume_seconds > 0;
}

void seat_detach(Server *server, Seat *seat, Reason reason, Micros now)
{
    delta_encoder_destroy(&seat->connection->encoder);
    seat->connection = NULL;
    server->seated--;
    if (!may_come_back(server, seat, reason)) {
        seat_free(server, seat);
        return;
    }
    seat->held_until = now + server->config.resume_seconds * SECOND;
    if (seat->player && reason != REASON_REPLACED) {
        player_set_away(seat->room->world, seat->player, true);
        bulletin_publish_member(server, seat, PRESENCE_AWAY);
    }
}

void seat_evict(Server *server, Seat *seat, Reason reason, const char *text, Micros now)
{
    if (seat->connection)
        connection_end(server, seat->connection, reason, text, now);
    else
        seat_free(server, seat);
}

void seat_free(Server *server, Seat *seat)
{
    Room *room = seat->room;
    if (!server->stopping) {
        announce(server, seat, LINE_LEFT);
        bulletin_publish_member(server, seat, PRESENCE_GONE);
    }
    if (seat->player)
        player_remove(room->world, seat->player);
    (*(seat->player ? &room->players : &room->spectators))--;
    room->seats[seat->number] = NULL;
    memset(seat->token, 0, TOKEN_BYTES);
    pool_return(&server->seats, seat);
    if (room->players + room->spectators == 0)
        room_close(server, room);
}
