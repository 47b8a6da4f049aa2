/* Keeps each client's list of a room's members up to date. A change normally goes out at once. In a
 * crowd, or after many changes in a short time, it waits for the next catch-up instead. */
#pragma once

#include "server/core/room/members.h"

typedef struct MemberSync {
    bool *pending;          /* by number: the members whose change has yet to be sent */
    int32_t recent_changes; /* that were sent at once */
} MemberSync;

void member_sync_init(MemberSync *sync, const Members *members);
void member_sync_destroy(MemberSync *sync);

/* Sends the whole list to a newcomer. */
void member_sync_send_all(const Members *members, Connection *connection);

/* Whether a change would go out at once. */
bool member_sync_is_prompt(const MemberSync *sync, const Members *members);

void member_sync_publish(MemberSync *sync, const Members *members, const Seat *seat,
                         Presence presence);

/* Call it once in each period. It allows a few more changes to go out at once. */
void member_sync_refill(MemberSync *sync);
void member_sync_catch_up(MemberSync *sync, const Members *members);
