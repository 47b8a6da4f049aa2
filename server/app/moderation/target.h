/* Works out whom the host means. A player chooses their own name, which can look like another's, or
 * like an id, an address or an identity. So every reading of the text is tried, and where more than
 * one fits, the host is asked. */
#pragma once

#include "server/app/moderation/denial.h"
#include "server/app/moderation/roster.h"

enum {
    TARGET_ID = 1,
    TARGET_NAME = 2,
    TARGET_ADDRESS = 4,
    TARGET_IDENTITY = 8,
    TARGET_ANY = 15,
    TARGET_TEXT_SIZE = 256,
};

typedef struct Target {
    unsigned readings; /* that the host allows */
    char text[TARGET_TEXT_SIZE];
} Target;

/* A member, who may have left; or else an address, a range or an identity. */
typedef struct FoundTarget {
    const MemberInfo *member;
    Subject subject;
} FoundTarget;

bool target_find(const Target *target, const Roster *roster, FoundTarget *found, Denial *denial);

/* Gives a new array of those among a list's entries that are about the target, or NULL. `state` is
 * what being on the list is called, such as "banned". */
json_t *target_find_entries(const Target *target, const Roster *roster, const json_t *entries,
                            const char *state, Denial *denial);
