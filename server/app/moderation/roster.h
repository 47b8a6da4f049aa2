/* A copy of the server's members, and of those who have left lately, for another thread to search.
 */
#pragma once

#include "server/app/host/main_thread.h"
#include "server/core/admin.h"

#include <jansson.h>

typedef struct Roster {
    MemberInfo *members; /* those who are there, and then those who have left, newest first */
    size_t present, count;
    Micros now;
} Roster;

/* False if the loop does not answer. Destroy it either way. */
bool roster_take(Roster *roster, MainThread *main_thread, size_t most_members);
void roster_destroy(Roster *roster);

json_t *roster_member_json(const Roster *roster, const MemberInfo *member);

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is being declared */
#define ROSTER_EACH(member, roster)                    \
    for (const MemberInfo *member = (roster)->members; \
         (member) < (roster)->members + (roster)->count; (member)++)
/* NOLINTEND(bugprone-macro-parentheses) */
