/* What the host of a server can see of its members and do to them. The admin API and A2S queries
 * are answered from here. */
#pragma once

#include "server/core/server.h"

typedef struct MemberInfo {
    uint32_t id; /* not used again while the server runs */
    Presence presence;
    Address address;
    uint32_t score;
    Micros joined;
    char name[NAME_SIZE], room[NAME_SIZE];
    bool identified;
    uint8_t identity[KEY_BYTES];
} MemberInfo;

/* The longest-standing first. Gives how many, which is at most `most`. */
size_t admin_list_members(const Server *server, MemberInfo *members, size_t most);

/* `words` is a clean sentence for the player, or NULL. False if there is no such member. */
bool admin_kick(Server *server, uint32_t id, const char *words, Micros now);

/* Removes everyone at the address, and gives how many. */
uint32_t admin_ban(Server *server, IpAddress ip, const char *words, Micros now);
void admin_unban(Server *server, IpAddress ip);

/* A clean notice to one room, or with NULL to all. Gives how many rooms heard it. */
uint32_t admin_say(Server *server, const char *room_name, const char *text);

/* Refuses newcomers from now on, and closes each room when its round ends or the deadline comes. A
 * second call can only bring the deadline nearer. Gives the one in force. */
Micros admin_drain(Server *server, Micros deadline);
