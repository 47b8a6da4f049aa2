#include "server/core/access/entry.h"

#include "common/base/text.h"

#include <stdlib.h>

void entry_destroy(RoomEntry *entry)
{
    free(entry->removed);
}

void entry_bar(RoomEntry *entry, const Removal *removal)
{
    if (!entry->removed)
        entry->removed = allocate(ENTRY_REMEMBERED, sizeof *entry->removed);
    entry->removed[entry->removals++ % ENTRY_REMEMBERED] = *removal;
}

static bool bars(const Removal *removal, const Person *person, Micros now)
{
    const Person *removed = &removal->person;
    if (now < removal->identity_barred_until && removed->identity[0] &&
        person_is_same(removed, person))
        return true;
    return now < removal->address_barred_until && ip_same_subscriber(removed->ip, person->ip) &&
           (!removal->shares_address || text_names_match(removed->name, person->name));
}

const Removal *entry_find_bar(const RoomEntry *entry, const Person *person, Micros now)
{
    for (uint32_t i = 0; i < MIN(entry->removals, ENTRY_REMEMBERED); i++)
        if (bars(&entry->removed[i], person, now))
            return &entry->removed[i];
    return NULL;
}
