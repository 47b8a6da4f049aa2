/* Decides what goes on a list when the host names a player, so that it holds that player and spares
 * everyone else. docs/community.md has the same rules as a table. */
#pragma once

#include "server/app/moderation/roster.h"

typedef enum Scope { SCOPE_AUTOMATIC, SCOPE_IDENTITY, SCOPE_ADDRESS, SCOPE_NAME } Scope;

/* The list ends with NULL. */
extern const char *const scope_names[];

typedef enum Severity {
    SEVERITY_FAVOUR, /* being allowed in, or made a moderator */
    SEVERITY_MILD,   /* a mute, or a kick for a time */
    SEVERITY_BAN,
} Severity;

/* With SCOPE_IDENTITY the member must have one. `force` takes in a shared address too. */
Subject scope_choose(const Roster *roster, const MemberInfo *member, Scope scope, Severity severity,
                     bool force);

/* Whether a subject that is meant for this member also covers another, who is someone else. */
bool scope_hits_bystander(const Subject *subject, const MemberInfo *member,
                          const MemberInfo *other);
