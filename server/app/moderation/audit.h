/* Notes who did what to whom, and why, in the server's log and in its audit log. */
#pragma once

#include "server/core/room/member_info.h"
#include "server/data/data_folder.h"

/* Who gave an order. */
typedef struct OrderGiver {
    const MemberInfo *member; /* NULL for the host */
    IpAddress ip;             /* from which the host called */
} OrderGiver;

/* Any text but the first two may be NULL or empty. All must be clean. */
typedef struct AuditEvent {
    const char *action, *past_tense; /* such as "ban" and "banned" */
    OrderGiver giver;
    const char *player, *identity, *address, *room; /* of its target */
    const char *reason, *detail;
    int64_t expires; /* or 0 */
} AuditEvent;

/* Any thread but the main one may call it. */
void audit_note(const DataFolder *folder, const AuditEvent *event);
