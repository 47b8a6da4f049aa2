#include "server/core/lobby/requests.h"

#include "server/core/connection/limits.h"

#include <string.h>

static void choose_colour(Seat *seat, uint32_t colour)
{
    const Room *room = seat->room;
    if (!lobby_is_open(room) || !seat_plays(seat) || colour < 1 || colour > LOBBY_COLOURS)
        return;
    if (room->members.players > LOBBY_COLOURS || lobby_colour_is_free(room, (uint8_t)colour))
        seat->colour = (uint8_t)colour;
}

/* The name guards against a number that has passed to someone else since the leader chose. */
static Seat *remove_member(const Seat *leader, const LobbyRequest *request, Micros now)
{
    Room *room = leader->room;
    Seat *seat =
        request->target < room->members.slots ? room->members.seats[request->target] : NULL;
    if (!seat || seat == leader || strcmp(seat->name, request->name) != 0)
        return NULL;
    room_bar(room, seat,
             (Removal){seat->person, .identity_barred_until = NEVER,
                       .address_barred_until = now + REMOVED_ADDRESS_TIME});
    return seat;
}

static void choose_setting(const Catalog *catalog, const Seat *leader, const LobbyRequest *request)
{
    Lobby *lobby = leader->room->lobby;
    const char *refusal = settings_choose(&lobby->settings, catalog, request->target,
                                          request->value, leader->room->members.players);
    if (refusal)
        chat_notify(leader->connection, refusal);
    lobby->options_changed |= request->target == SETTING_MODE;
}

static Seat *take_from_leader(const RoomDirectory *directory, const Seat *leader,
                              const LobbyRequest *request, Micros now)
{
    const Room *room = leader->room;
    Lobby *lobby = room->lobby;
    switch (request->type) {
    case REQUEST_SET:
        choose_setting(&directory->catalog, leader, request);
        break;
    case REQUEST_START:
        lobby->forced |= lobby_is_open(room);
        break;
    case REQUEST_END_ROUND:
        lobby->ending |= !lobby_is_open(room);
        break;
    case REQUEST_REMOVE:
        return remove_member(leader, request, now);
    case REQUEST_PAUSE:
        if (!lobby_is_open(room))
            lobby->stage = request->value && lobby_may_pause(room) ? LOBBY_PAUSED : LOBBY_PLAYING;
        break;
    default:
        break;
    }
    return NULL;
}

Seat *requests_take(const RoomDirectory *directory, Seat *seat, const LobbyRequest *request,
                    Micros now)
{
    const Room *room = seat->room;
    seat->activity.idle = 0;
    if (request->type == REQUEST_READY)
        seat->ready = request->value && lobby_is_open(room) && seat_plays(seat);
    else if (request->type == REQUEST_COLOUR)
        choose_colour(seat, request->value);
    else if (seat->id == room->lobby->leader_id)
        return take_from_leader(directory, seat, request, now);
    return NULL;
}
