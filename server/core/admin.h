/* What the host of a server can see of its members and rooms, and do to them. The admin API and A2S
 * queries are answered from here. */
#pragma once

#include "server/core/room/member_info.h"
#include "server/core/server.h"

/* The longest-standing first. Gives how many, which is at most `most`. */
size_t admin_list_members(const Server *server, MemberInfo *members, size_t most);

/* Those who have left lately, newest first. */
size_t admin_list_departures(const Server *server, MemberInfo members[DEPARTURES_KEPT], Micros now);

typedef struct RoomInfo {
    RoomRow row;
    char type[LABEL_SIZE], map[LABEL_SIZE]; /* the second is empty for a generated arena */
    const char *state;
    uint8_t difficulty;
    uint32_t spectators, bots, round;
    bool is_public, is_always_open;
} RoomInfo;

/* It includes the empty rooms that are always open. Gives how many, which is at most `most`. */
size_t admin_list_rooms(const Server *server, RoomInfo *rooms, size_t most);

/* `words` is a clean sentence for the player, or NULL. False if there is no such member. */
bool admin_kick(Server *server, uint32_t id, const char *words, Micros now);

/* Takes the list over, in place of the last one. Nobody is removed until admin_enforce. */
void admin_set_access(Server *server, AccessKind kind, AccessList list);

/* Acts on everyone whom the subject covers, after an entry for it has been added to a list or taken
 * from one. It removes those who may no longer be there, and tells the others what has changed. */
void admin_enforce(Server *server, AccessKind kind, const Subject *subject, Micros now);

/* A clean notice to one room, or with NULL to all. Gives how many rooms heard it. */
uint32_t admin_say(Server *server, const char *room_name, const char *text);

/* A clean notice to one member, if they are still there. */
void admin_tell(Server *server, uint32_t id, const char *text);

/* These answer the hooks in community/hooks.h. */
void admin_send_board(Server *server, Handle session, const BoardHeader *header,
                      const BoardRow *rows);
void admin_announce_record(Server *server, uint32_t room_id, const Recorded *recorded);

/* Refuses newcomers from now on, and closes each room when its round ends or the deadline comes. A
 * second call can only bring the deadline nearer. Gives the one in force. */
Micros admin_drain(Server *server, Micros deadline);

/* False if it was not draining. */
bool admin_cancel_drain(Server *server);
