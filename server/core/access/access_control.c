#include "server/core/access/access_control.h"

#include "protocol/reason.h"

#include <stdlib.h>

void access_control_destroy(AccessControl *access)
{
    for (int kind = 0; kind < ACCESS_KINDS; kind++)
        free(access->lists[kind].entries);
}

static int64_t moment_of(const AccessControl *access)
{
    return access->calendar ? access->calendar() : 0;
}

static const AccessEntry *find(const AccessControl *access, AccessKind kind, const Person *person)
{
    return access_list_find(&access->lists[kind], person, moment_of(access));
}

bool access_is_banned(const AccessControl *access, const Person *person, Problem *words)
{
    const AccessEntry *ban = find(access, ACCESS_BANS, person);
    if (!ban)
        return false;
    bool is_personal = ban->subject.identity[0] || ban->subject.only_name[0];
    *words = access_entry_words(
        ban, is_personal ? "The host has banned you." : reason_text(REASON_BANNED),
        moment_of(access));
    return true;
}

bool access_is_muted(const AccessControl *access, const Person *person, Problem *words)
{
    const AccessEntry *mute = find(access, ACCESS_MUTES, person);
    if (mute)
        *words = access_entry_words(mute, "You are muted.", moment_of(access));
    return mute != NULL;
}

bool access_is_unlisted(const AccessControl *access, const Person *person, Problem *words)
{
    if (!access->allow_list || find(access, ACCESS_ALLOWED, person) ||
        access_is_moderator(access, person))
        return false;
    char address[ADDRESS_TEXT_SIZE];
    ip_format(person->ip, address);
    problem_set(words, "This server is private. Ask its host to allow your %s, which is %s.",
                person->identity[0] ? "identity" : "address",
                person->identity[0] ? person->identity : address);
    return true;
}

bool access_is_moderator(const AccessControl *access, const Person *person)
{
    return find(access, ACCESS_MODERATORS, person) != NULL;
}
