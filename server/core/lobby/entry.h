/* What keeps people out of a room that a player made: its password, and the list of those whom its
 * leader has removed. */
#pragma once

#include "server/core/room/members.h"

enum { ENTRY_REMEMBERED = 32 };

typedef struct RoomEntry {
    char password[PASSWORD_SIZE]; /* padded with zeros, since it is compared at its full length */
    uint32_t removals;
    struct Removal {
        bool identified;
        uint8_t identity[KEY_BYTES];
        IpAddress ip;
        Micros ip_barred_until;
    } removed[ENTRY_REMEMBERED]; /* the newest replaces the oldest */
} RoomEntry;

void entry_init(RoomEntry *entry, const char *password);

static inline bool entry_has_password(const RoomEntry *entry)
{
    return entry->password[0] != '\0';
}

/* Bars the seat's identity for as long as the room lasts. Anyone can make a new identity, so its
 * address is barred for a while too, unless that would shut out another member's household. */
void entry_bar(RoomEntry *entry, const Members *members, const Seat *seat, Micros now);

/* `identity` may be NULL. */
bool entry_is_barred(const RoomEntry *entry, const uint8_t *identity, IpAddress ip, Micros now);
