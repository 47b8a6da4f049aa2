/* The lists by which a host controls who may join, talk and moderate, as the running server checks
 * them. server/data keeps them on disk. */
#pragma once

#include "common/base/ip_range.h"
#include "protocol/player_key.h"
#include "protocol/sizes.h"

/* All that the server can know of who a client is. */
typedef struct Person {
    IpAddress ip;
    char identity[FINGERPRINT_SIZE]; /* empty for none */
    char name[NAME_SIZE];            /* as they asked for it; empty before they have */
} Person;

/* Whether two visits were surely by one person. */
bool person_is_same(const Person *a, const Person *b);

/* Whom an entry is about: whoever has the identity, and whoever is in the range. */
typedef struct Subject {
    char identity[FINGERPRINT_SIZE]; /* empty for none */
    bool has_range;
    IpRange range;             /* a single IPv6 address stands for its /64 */
    char only_name[NAME_SIZE]; /* unless empty, the range takes in only those of this name */
} Subject;

Subject subject_of_address(IpAddress ip);

bool subject_covers(const Subject *subject, const Person *person);

bool subjects_share_range(const Subject *a, const Subject *b);
bool subjects_share_identity(const Subject *a, const Subject *b);
bool subjects_equal(const Subject *a, const Subject *b);

typedef enum AccessKind {
    ACCESS_BANS,
    ACCESS_MUTES,
    ACCESS_ALLOWED,
    ACCESS_MODERATORS,
    ACCESS_KINDS,
} AccessKind;

typedef struct AccessEntry {
    Subject subject;
    int64_t expires; /* in seconds from 1970; 0 for never */
    char reason[REASON_SIZE];
} AccessEntry;

/* All zeros is empty. Its owner frees the entries. */
typedef struct AccessList {
    AccessEntry *entries;
    size_t count;
} AccessList;

static inline bool access_entry_holds(const AccessEntry *entry, int64_t moment)
{
    return entry->expires == 0 || moment < entry->expires;
}

/* Whether the entry lasts at least as long as one that has this `expires`. */
static inline bool access_entry_lasts_to(const AccessEntry *entry, int64_t expires)
{
    return entry->expires == 0 || (expires != 0 && entry->expires >= expires);
}

/* Of the entries that cover the person at this moment, the one that lasts longest; or NULL. */
const AccessEntry *access_list_find(const AccessList *list, const Person *person, int64_t moment);

/* `opening`, followed by the time that is left and the reason, where there are such. */
Problem access_entry_words(const AccessEntry *entry, const char *opening, int64_t moment);
