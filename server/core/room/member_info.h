/* What a host or a moderator can see of a member. The server remembers it for a while after the
 * member has left, so that leaving is no way to escape a ban. */
#pragma once

#include "server/core/room/seat.h"

#define DEPARTURE_REMEMBERED (60 * 60 * SECOND)

enum { DEPARTURES_KEPT = 512 };

typedef struct MemberInfo {
    uint32_t id;       /* not used again while the server runs */
    Presence presence; /* PRESENCE_GONE once they have left */
    Person person;
    uint32_t score, room_id;
    Micros joined, left;
    char name[NAME_SIZE], room[NAME_SIZE];
    NameShape name_shape;
    bool is_bot, is_moderator;
} MemberInfo;

/* All zeros is empty. */
typedef struct Departures {
    MemberInfo *members; /* the newest replaces the oldest */
    size_t total;
} Departures;

void departures_destroy(Departures *departures);
void departures_add(Departures *departures, MemberInfo member, Micros now);

/* The newest is the 0th. Gives NULL past the last that is remembered. */
const MemberInfo *departures_at(const Departures *departures, size_t nth, Micros now);
