#include "server/app/moderation/scope.h"

#include "common/base/text.h"

const char *const scope_names[] = {"automatic", "identity", "address", "name", NULL};

/* Several windows can share an identity. Without one, two who are there together are two people. */
bool scope_hits_bystander(const Subject *subject, const MemberInfo *member, const MemberInfo *other)
{
    bool may_be_same = member->person.identity[0] || member->presence == PRESENCE_GONE ||
                       other->presence == PRESENCE_GONE;
    return other != member && subject_covers(subject, &other->person) &&
           !(may_be_same && person_is_same(&member->person, &other->person));
}

static bool hits_anyone_else(const Roster *roster, const Subject *subject, const MemberInfo *member)
{
    ROSTER_EACH (other, roster)
        if (scope_hits_bystander(subject, member, other))
            return true;
    return false;
}

Subject scope_choose(const Roster *roster, const MemberInfo *member, Scope scope, Severity severity,
                     bool force)
{
    const Person *person = &member->person;
    Subject by_address = subject_of_address(person->ip), by_name = by_address,
            chosen = {.has_range = false};
    text_copy(by_name.only_name, NAME_SIZE, person->name);
    bool has_identity = person->identity[0];
    if (scope == SCOPE_ADDRESS)
        return by_address;
    if (scope == SCOPE_NAME)
        return by_name;

    if (scope == SCOPE_IDENTITY || severity == SEVERITY_FAVOUR) {
        chosen = has_identity ? chosen : by_address;
    } else {
        /* Anyone can make a new identity, so one alone holds nobody for long. */
        bool is_shared = hits_anyone_else(roster, &by_address, member);
        bool takes_address =
            severity == SEVERITY_BAN ? !is_shared || !has_identity : !is_shared && !has_identity;
        if (force || takes_address)
            chosen = by_address;
        else if (!has_identity || !hits_anyone_else(roster, &by_name, member))
            chosen = by_name;
    }
    text_copy(chosen.identity, FINGERPRINT_SIZE, person->identity);
    return chosen;
}
