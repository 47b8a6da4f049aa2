/* What keeps people out of one room: its password, and the list of those whom its leader or a vote
 * has removed. */
#pragma once

#include "server/model/access.h"

enum { ENTRY_REMEMBERED = 32 };

/* All zeros lets everyone in. */
typedef struct RoomEntry {
    char password[PASSWORD_SIZE]; /* padded with zeros, since it is compared at its full length */
    uint32_t removals;
    struct Removal *removed; /* up to ENTRY_REMEMBERED; the newest replaces the oldest */
} RoomEntry;

void entry_destroy(RoomEntry *entry);

typedef struct Removal {
    Person person;
    bool shares_address; /* with another member, so that only their name is barred there */
    Micros address_barred_until, identity_barred_until;
    bool by_vote;
} Removal;

void entry_bar(RoomEntry *entry, const Removal *removal);

/* Gives NULL unless the person is barred. */
const Removal *entry_find_bar(const RoomEntry *entry, const Person *person, Micros now);
