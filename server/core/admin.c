#include "server/core/admin.h"

#include "server/core/connection/connection.h"
#include "server/core/room/chat.h"
#include "server/core/room/room.h"
#include "server/core/room/seat.h"

#include <string.h>

size_t admin_list_members(const Server *server, MemberInfo *members, size_t most)
{
    size_t count = 0;
    for (const Seat *seat = pool_first(&server->seats); seat && count < most;
         seat = pool_after(seat)) {
        MemberInfo *member = &members[count++];
        *member = (MemberInfo){
            .id = seat->id,
            .presence = seat_presence(seat),
            .address = seat->address,
            .score = seat->player ? seat->player->score : 0,
            .joined = seat->joined,
        };
        memcpy(member->name, seat->name, NAME_SIZE);
        memcpy(member->room, seat->room->name, NAME_SIZE);
    }
    return count;
}

bool admin_kick(Server *server, uint32_t id, const char *words, Micros now)
{
    POOL_EACH (Seat, seat, &server->seats) {
        if (seat->id == id) {
            seat_evict(server, seat, REASON_KICKED, words, now);
            return true;
        }
    }
    return false;
}

uint32_t admin_ban(Server *server, IpAddress ip, const char *words, Micros now)
{
    bans_add(&server->bans, ip);
    uint32_t removed = 0;
    POOL_EACH (Seat, seat, &server->seats) {
        if (ip_equal(seat->address.ip, ip)) {
            seat_evict(server, seat, REASON_BANNED, words, now);
            removed++;
        }
    }
    POOL_EACH (Connection, connection, &server->connections)
        if (ip_equal(connection->address.ip, ip))
            connection_end(server, connection, REASON_BANNED, words, now);
    return removed;
}

void admin_unban(Server *server, IpAddress ip)
{
    bans_remove(&server->bans, ip);
}

uint32_t admin_say(Server *server, const char *room_name, const char *text)
{
    const Room *named = room_name ? room_named(server, room_name) : NULL;
    uint32_t rooms = 0;
    POOL_EACH (Room, room, &server->rooms) {
        if (!room_name || room == named) {
            chat_post(server, room, LINE_NOTICE, NULL, text);
            rooms++;
        }
    }
    return rooms;
}

Micros admin_drain(Server *server, Micros deadline)
{
    if (!server->draining)
        admin_say(server, NULL, "The server is closing. This round is the last.");
    server->drain_by = server->draining ? MIN(server->drain_by, deadline) : deadline;
    server->draining = true;
    return server->drain_by;
}
