/* Answers, from the host's lists, whether a person may join, talk or moderate. Each check is a
 * plain search of one list, made once for a connection or a line of chat. */
#pragma once

#include "server/model/access.h"

/* All zeros restricts nobody. */
typedef struct AccessControl {
    AccessList lists[ACCESS_KINDS];
    bool allow_list;           /* only those on it, and moderators, may join */
    int64_t (*calendar)(void); /* may be NULL */
} AccessControl;

void access_control_destroy(AccessControl *access);

/* Each gives true with the words for the person. */
bool access_is_banned(const AccessControl *access, const Person *person, Problem *words);
bool access_is_muted(const AccessControl *access, const Person *person, Problem *words);
bool access_is_unlisted(const AccessControl *access, const Person *person, Problem *words);

bool access_is_moderator(const AccessControl *access, const Person *person);
