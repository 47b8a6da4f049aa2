#include "server/core/admin.h"

#include "server/core/server_state.h"

#include <string.h>

size_t admin_list_members(const Server *server, MemberInfo *members, size_t most)
{
    size_t count = 0;
    for (const Seat *seat = pool_first(&server->directory.seats); seat && count < most;
         seat = pool_after(seat)) {
        MemberInfo *member = &members[count++];
        *member = (MemberInfo){
            .id = seat->id,
            .presence = seat_presence(seat),
            .address = seat->address,
            .score = seat_plays(seat) ? world_player(seat->room->world, seat->player).score : 0,
            .joined = seat->joined,
            .identified = seat->identified,
        };
        memcpy(member->identity, seat->identity, KEY_BYTES);
        memcpy(member->name, seat->name, NAME_SIZE);
        memcpy(member->room, seat->room->name, NAME_SIZE);
    }
    return count;
}

bool admin_kick(Server *server, uint32_t id, const char *words, Micros now)
{
    POOL_EACH (Seat, seat, &server->directory.seats) {
        if (seat->id == id) {
            sessions_evict(&server->sessions, seat, REASON_KICKED, words, now);
            return true;
        }
    }
    return false;
}

uint32_t admin_ban(Server *server, IpAddress ip, const char *words, Micros now)
{
    bans_add(&server->bans, ip);
    uint32_t removed = 0;
    POOL_EACH (Seat, seat, &server->directory.seats) {
        if (ip_same_subscriber(seat->address.ip, ip)) {
            sessions_evict(&server->sessions, seat, REASON_BANNED, words, now);
            removed++;
        }
    }
    POOL_EACH (ServerSession, session, &server->sessions.pool)
        if (ip_same_subscriber(session->connection.address.ip, ip))
            sessions_end(&server->sessions, session, REASON_BANNED, words, now);
    return removed;
}

void admin_unban(Server *server, IpAddress ip)
{
    bans_remove(&server->bans, ip);
}

uint32_t admin_say(Server *server, const char *room_name, const char *text)
{
    const Room *named = room_name ? directory_find(&server->directory, room_name) : NULL;
    uint32_t rooms = 0;
    POOL_EACH (Room, room, &server->directory.rooms) {
        if (!room_name || room == named) {
            chat_post(&room->chat, &room->members, LINE_NOTICE, NULL, text);
            rooms++;
        }
    }
    return rooms;
}

Micros admin_drain(Server *server, Micros deadline)
{
    bool *draining = &server->admission.draining;
    if (!*draining)
        admin_say(server, NULL, "The server is closing. This round is the last.");
    server->drain_by = *draining ? MIN(server->drain_by, deadline) : deadline;
    *draining = true;
    return server->drain_by;
}
