#include "server/core/lobby/entry.h"

#include "common/base/text.h"
#include "server/core/connection/limits.h"

#include <string.h>

void entry_init(RoomEntry *entry, const char *password)
{
    *entry = (RoomEntry){0};
    text_copy(entry->password, sizeof entry->password, password);
}

static bool shares_address(const Members *members, const Seat *seat)
{
    MEMBERS_EACH (other, members)
        if (other != seat && ip_same_subscriber(other->address.ip, seat->address.ip))
            return true;
    return false;
}

void entry_bar(RoomEntry *entry, const Members *members, const Seat *seat, Micros now)
{
    struct Removal *removal = &entry->removed[entry->removals++ % ENTRY_REMEMBERED];
    *removal = (struct Removal){
        .identified = seat->identified,
        .ip = seat->address.ip,
        .ip_barred_until = shares_address(members, seat) ? now : now + REMOVED_ADDRESS_TIME,
    };
    memcpy(removal->identity, seat->identity, KEY_BYTES);
}

bool entry_is_barred(const RoomEntry *entry, const uint8_t *identity, IpAddress ip, Micros now)
{
    for (uint32_t i = 0; i < MIN(entry->removals, ENTRY_REMEMBERED); i++) {
        const struct Removal *removal = &entry->removed[i];
        if (identity && removal->identified && memcmp(removal->identity, identity, KEY_BYTES) == 0)
            return true;
        if (now < removal->ip_barred_until && ip_same_subscriber(removal->ip, ip))
            return true;
    }
    return false;
}
