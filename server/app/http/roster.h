/* A copy of the server's list of members, which the admin API searches on its own thread. */
#pragma once

#include "server/app/http/context.h"

typedef struct Roster {
    MemberInfo *members;
    size_t count;
    Micros now;
} Roster;

/* False if the loop does not answer. Destroy it either way. */
bool roster_take(Roster *roster, RouteContext *routes);
void roster_destroy(Roster *roster);

json_t *roster_member_json(const Roster *roster, const MemberInfo *member);

/* By id if `player` is a number, and by name if it is a string. NULL unless exactly one matches. */
const MemberInfo *roster_find(const Roster *roster, const json_t *player, HttpReply *refusal);
