#include "server/core/room/member_info.h"

#include <stdlib.h>

void departures_destroy(Departures *departures)
{
    free(departures->members);
}

void departures_add(Departures *departures, MemberInfo member, Micros now)
{
    if (!departures->members)
        departures->members = reallocate(NULL, DEPARTURES_KEPT, sizeof member);
    member.presence = PRESENCE_GONE;
    member.left = now;
    departures->members[departures->total++ % DEPARTURES_KEPT] = member;
}

const MemberInfo *departures_at(const Departures *departures, size_t nth, Micros now)
{
    if (nth >= MIN(departures->total, DEPARTURES_KEPT))
        return NULL;
    const MemberInfo *member =
        &departures->members[(departures->total - 1 - nth) % DEPARTURES_KEPT];
    return now - member->left < DEPARTURE_REMEMBERED ? member : NULL;
}
