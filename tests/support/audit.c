#include "tests/support/audit.h"

#include "common/base/text.h"
#include "tests/sim/support/world_audit.h"

static bool has_namesake(const Seat *seat)
{
    MEMBERS_EACH (other, &seat->room->members)
        if (other->number < seat->number && text_names_match(other->name, seat->name))
            return true;
    return false;
}

static const char *audit_room(const Room *room)
{
    uint32_t players = 0, spectators = 0;
    MEMBERS_EACH (seat, &room->members) {
        if (seat->room != room || room->members.seats[seat->number] != seat ||
            (seat->connection && ((const ServerSession *)seat->connection)->seat != seat))
            return "a seat is not where it says it is";
        if (text_name_fault(seat->name) || has_namesake(seat))
            return "a seat has a bad name, or another's";
        (*(seat_plays(seat) ? &players : &spectators))++;
    }
    if (players + spectators == 0)
        return "an empty room is open";
    if (players != room->members.players || spectators != room->members.spectators ||
        players != world_stats(room->world).players->live)
        return "a room miscounts its members";
    return audit_world(room->world);
}

const char *audit_server(const Server *server)
{
    if (!pool_adds_up(&server->sessions.pool) || !pool_adds_up(&server->directory.seats) ||
        !pool_adds_up(&server->directory.rooms))
        return "a pool of the server does not add up";
    uint32_t seats = 0, connections = 0, seated = 0, scheduled = 0;
    POOL_EACH (const Room, room, &server->directory.rooms) {
        const char *fault = audit_room(room);
        if (fault)
            return fault;
        seats += room->members.players + room->members.spectators;
    }
    for (Peer peer = {0}; peer.transport < MAX_TRANSPORTS; peer.transport++) {
        for (peer.number = 0; peer.number < server->sessions.transports[peer.transport].peers;
             peer.number++) {
            const ServerSession *session = sessions_find(&server->sessions, peer);
            connections += session != NULL;
            seated += session && session->seat;
        }
    }
    for (size_t slice = 0; slice < COUNT_OF(server->scheduler.slices); slice++)
        for (const Room *room = server->scheduler.slices[slice]; room; room = room->next_in_slice)
            scheduled++;
    if (seats != server->directory.seats.live)
        return "a seat is in no room";
    if (connections != server->sessions.pool.live || seated != server_players(server))
        return "the server miscounts its connections";
    return scheduled == server->directory.rooms.live ? NULL : "a room is in no slice";
}

const char *audit_empty_server(const Server *server)
{
    if (server->sessions.pool.live > 0 || server->directory.seats.live > 0 ||
        server->directory.rooms.live > 0)
        return "a connection, a seat or a room is left";
    return server_deadline(server) == NEVER ? audit_server(server) : "an empty server has work";
}
